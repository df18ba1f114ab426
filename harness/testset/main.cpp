#include "common/files.hpp"
#include "common/text.hpp"
#include "harness/console.hpp"
#include "harness/kit.hpp"
#include "harness/testset/audit.hpp"
#include "harness/testset/verify.hpp"

namespace maze::harness {
namespace {

fs::path solutions_folder(const CommandLine& command) {
  return command.text("solutions").value_or(kit::problem_folder() / "solutions");
}

Package assemble(const Format& format, std::uint64_t seed, PackageSources sources) {
  Package package;
  for (const MadeTest& test : sources.tests) {
    const TestPaths& paths =
        sources.paths.emplace_back(format.place_test(sources.paths.size(), test));
    package[paths.input] = {test.input};
    package[paths.answer] = {test.answer};
  }
  format.add_other_files(package, sources);
  add_manifest(package, format, seed, sources);
  return package;
}

int verify(const CommandLine& command, const fs::path& path) {
  command.forbid_with("verify", {"format", "seed", "plan", "force"});
  Workbench bench(command);
  const std::vector<Test> tests = verify_set(bench, path);
  print(concat(printable(path.string()), " matches its manifest, and ",
               counted(tests.size(), "test"), " passed validator, solver, brute and checker.\n"));
  return command.has("audit") ? audit(bench, tests, solutions_folder(command))
                              : exit_status::success;
}

int make(const CommandLine& command, const std::optional<fs::path>& out) {
  const Format& format = find_format(command.text("format").value_or("plain"));
  const std::uint64_t seed = command.number("seed").value_or(1);
  const bool force = command.has("force");
  if (out) require_replaceable(*out, force);
  const auto plan = read_plan(command.text("plan").value_or(kit::problem_folder() / "plan.txt"),
                              kit::problem_folder());

  Workbench bench(command);
  const std::vector<MadeTest> tests = make_tests(bench, plan, seed);
  if (command.has("audit")) {
    const int status = audit(bench, {tests.begin(), tests.end()}, solutions_folder(command));
    if (status != exit_status::success && out) print_error("The set was not written.\n");
    if (status != exit_status::success) return status;
  }
  if (!out) return exit_status::success;

  const PackageSources sources{
      bench, tests, {}, solutions_folder(command), command.has("memory-limit")};
  store_package(assemble(format, seed, sources), *out, force);
  std::uint64_t bytes = 0;
  for (const MadeTest& test : tests) bytes += test.input.size() + test.answer.size();
  print(concat("Wrote ", counted(tests.size(), "verified test"), " (", with_commas(bytes),
               " bytes, seed ", seed, ") to ", printable(out->string()), " in the ", format.name,
               " format.\n"));
  return exit_status::success;
}

int run(const CommandLine& command) {
  std::optional<fs::path> out;
  if (!command.operands().empty()) out = command.operands().front();
  if (out &&
      (command.has("verify") || command.has("print-checker") || command.has("print-validator"))) {
    throw UsageError("OUT cannot be combined with --verify, --print-checker or --print-validator");
  }
  for (const char* program : {"checker", "validator"}) {
    if (const auto protocol = command.text(concat("print-", program))) {
      print(standalone_source(program, *protocol));
      return exit_status::success;
    }
  }
  if (const auto path = command.text("verify")) return verify(command, *path);
  if (out ? out->empty() : !command.has("audit")) {
    throw UsageError("name a folder or .zip to write; see --help");
  }
  return make(command, out);
}

}  // namespace
}  // namespace maze::harness

int main(int argc, char** argv) {
  const maze::ProgramInfo info{
      .name = "maze-testset",
      .usage =
          "OUT [options]\n\nWrites verified judge data to the folder OUT, or to an archive if OUT "
          "ends in .zip.",
      .example = "scripts/make-tests.sh mazeagain.zip --format icpc --seed 8675309 --audit",
      .options = maze::harness::Workbench::with_options(
          {{"format", "NAME", "plain (default), icpc, icpc-2025, dmoj or cms"},
           {"seed", "S", "a secret seed gives a secret set (default 1)"},
           {"plan", "FILE", "your own list of tests"},
           {"force", "", "replace OUT, if it is a set that this program wrote"},
           {"audit", "", "show which tests catch which solution; OUT is then optional"},
           {"solutions", "DIR", "your own solutions, in folders named for their verdicts"},
           {"verify", "PATH", "recheck a stored set instead"},
           {"print-checker", "PROTOCOL",
            "print the checker as one C++17 file instead: testlib, kattis, cms, hustoj, dmoj or "
            "qingdao"},
           {"print-validator", "PROTOCOL", "likewise the validator: testlib or kattis"}}),
      .max_operands = 1};
  return maze::harness::run_harness_main(info, argc, argv, maze::harness::run);
}
