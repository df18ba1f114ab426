#include "harness/testset/testset.hpp"

#include "common/sha256.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/problem/plan.hpp"
#include "harness/testset/storage.hpp"

namespace maze::harness {
namespace {

FileTree assemble(const Format& format, std::uint64_t seed, ExportSources sources) {
  FileTree files;
  for (const Test& test : sources.tests) {
    const TestPaths& paths =
        sources.paths.emplace_back(format.place_test(sources.paths.size(), test));
    files[paths.input] = {test.input.text()};
    files[paths.answer] = {test.answer.text()};
  }
  format.add_other_files(files, sources);
  add_manifest(files, format, seed, sources);
  return files;
}

/// Compares every file with the manifest, then validates and solves every test again.
/// Throws InputError with a line for each problem.
std::vector<Test> verify_set(Runner& runner, const Jury& jury, const fs::path& path) {
  const StoredSet set = load_set(path);
  std::string problems;
  const auto note = [&problems](const std::string& file, std::string_view problem) {
    problems += concat("\n  ", printable(file), ": ", problem);
  };
  const auto stop_on_problems = [&] {
    if (problems.empty()) return;
    throw InputError(concat(path.string(), " fails verification:", problems));
  };

  for (const auto& [file, digest] : set.manifest.digests) {
    const auto found = set.listed_files.find(file);
    if (found == set.listed_files.end()) {
      note(file, "missing");
    } else if (sha256(found->second.contents) != digest) {
      note(file, "changed: its SHA-256 is not the manifest's");
    }
  }
  for (const std::string& file : set.unlisted) note(file, "not in the manifest");
  stop_on_problems();

  std::vector<Test> tests;
  for (const auto& [name, paths] : set.manifest.tests) {
    const Test& test =
        tests.emplace_back(Test{name, Content(set.listed_files.at(paths.input).contents),
                                Content(set.listed_files.at(paths.answer).contents)});
    try {
      if (jury.verified_answer(runner, test.input).text() != test.answer.text()) {
        note(paths.answer, "not the correct answer");
      }
    } catch (const InputError& error) {
      note(paths.input, error.what());
    }
  }
  stop_on_problems();
  return tests;
}

}  // namespace

int run_testset(const TestsetOptions& options, Problem problem) {
  const Format& format = find_format(options.format);
  if (options.out) require_replaceable(*options.out, options.force);
  Engine engine = start_engine(options.common);
  problem = choose_problem(std::move(problem), options.common);
  problem.jury.time_limit = Seconds(60);
  const Jury jury(engine.builder, problem.jury);
  const fs::path solutions = options.solutions.value_or(problem.folder / "solutions");

  std::vector<Test> tests;
  if (options.verify) {
    tests = verify_set(engine.workers.runner(), jury, *options.verify);
    print(concat(printable(options.verify->string()), " matches its manifest, and ",
                 counted(tests.size(), "test"), " passed validator, solver, brute and checker.\n"));
  } else {
    const auto plan = read_plan(options.plan.value_or(problem.folder / "plan.txt"), problem.folder);
    tests = make_tests(engine.workers, problem, jury, plan, options.seed);
  }
  if (options.audit) {
    const int status = audit(engine, problem, jury, tests, solutions);
    if (status != exit_status::success && options.out) print_error("The set was not written.\n");
    if (status != exit_status::success) return status;
  }
  if (!options.out) return exit_status::success;

  store_set(assemble(format, options.seed, {engine, problem, tests, {}, solutions}), *options.out,
            options.force);
  std::uint64_t bytes = 0;
  for (const Test& test : tests) bytes += test.input.text().size() + test.answer.text().size();
  print(concat("Wrote ", counted(tests.size(), "verified test"), " (", with_commas(bytes),
               " bytes, seed ", options.seed, ") to ", printable(options.out->string()), " in the ",
               format.name, " format.\n"));
  return exit_status::success;
}

}  // namespace maze::harness
