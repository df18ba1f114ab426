#include "harness/testset/formats.hpp"

#include <fmt/format.h>

#include <array>
#include <set>

#include "common/files.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/problem/solutions.hpp"
#include "harness/run/installation.hpp"

namespace maze::harness {
namespace {

double limit_seconds(const ExportSources& sources) {
  return sources.problem.limits.cpu.count();
}

std::uint64_t limit_mib(const ExportSources& sources) {
  return sources.problem.limits.memory / mebibyte;
}

/// These judges give a runtime no allowance: PyPy cannot start in 64 MiB of address space, and
/// DOMjudge takes 128 MiB off Java's heap. A limit that the setter has chosen stands.
std::uint64_t icpc_limit_mib(const ExportSources& sources) {
  constexpr std::uint64_t with_room_for_runtimes = 256;
  return sources.problem.exact_memory ? limit_mib(sources) : with_room_for_runtimes;
}

StoredFile problem_file(const ExportSources& sources, const char* name) {
  return {read_file(sources.problem.folder / name)};
}

TestPaths numbered(std::size_t index, const Test& /*test*/) {
  return {concat(index + 1, ".in"), concat(index + 1, ".out")};
}

TestPaths icpc_paths(std::size_t index, const Test& test) {
  const std::string stem =
      fmt::format("data/{}/{:03}-{}", test.is_sample() ? "sample" : "secret", index + 1, test.name);
  return {stem + ".in", stem + ".ans"};
}

TestPaths cms_paths(std::size_t index, const Test& /*test*/) {
  return {concat("input/input", index, ".txt"), concat("output/output", index, ".txt")};
}

/// Derived from the data, so that the same seed gives the same bytes.
std::string package_uuid(const std::vector<Test>& tests) {
  std::string digest;
  for (const Test& test : tests) digest = sha256(concat(digest, test.input.text()));
  return fmt::format("{}-{}-8{}-8{}-{}", digest.substr(0, 8), digest.substr(8, 4),
                     digest.substr(12, 3), digest.substr(15, 3), digest.substr(18, 12));
}

/// What both versions of the ICPC format have. They know only four verdicts: malformed output is
/// a wrong answer, and running out of memory is a crash.
void add_icpc_common(FileTree& package, const ExportSources& sources) {
  package["input_validators/maze_validator/validator.cpp"] = {
      standalone_source("validator", "kattis")};
  for (const KnownSolution& solution : sources.problem.solutions) {
    const auto filed = solution.expectation.filed_as;
    if (!filed || sources.engine.builder.languages().by_extension(solution.path) == nullptr)
      continue;
    Verdict verdict = *filed;
    if (verdict == Verdict::presentation_error) verdict = Verdict::wrong_answer;
    if (verdict == Verdict::memory_limit) verdict = Verdict::runtime_error;
    const std::string path =
        concat("submissions/", folder_of(verdict), '/', solution.path.filename().string());
    if (!package.emplace(path, StoredFile{read_file(solution.path)}).second) {
      throw UsageError("two solutions would both become " + path);
    }
  }
}

void add_icpc_legacy(FileTree& package, const ExportSources& sources) {
  const Credits& credits = sources.problem.credits;
  add_icpc_common(package, sources);
  package["problem.yaml"] = {fmt::format(
      "name: {0}\nuuid: {1}\nsource: {2}\nauthor: {3}\nlicense: permission\nrights_owner: {3}\n"
      "validation: custom\nlimits:\n  memory: {4}\n",
      credits.title, package_uuid(sources.tests), credits.source, credits.authors,
      icpc_limit_mib(sources))};
  // This version has no key for the time limit; DOMjudge reads it here.
  package["domjudge-problem.ini"] = {fmt::format("timelimit = {:g}\n", limit_seconds(sources))};
  package["problem_statement/problem.en.tex"] = problem_file(sources, "statement.tex");
  package["output_validators/maze_checker/checker.cpp"] = {standalone_source("checker", "kattis")};
}

void add_icpc_2025(FileTree& package, const ExportSources& sources) {
  const Credits& credits = sources.problem.credits;
  add_icpc_common(package, sources);
  package["problem.yaml"] = {fmt::format(
      "problem_format_version: 2025-09\ntype: pass-fail\nname: {0}\nuuid: {1}\nsource: {2}\n"
      "credits: {3}\nlicense: permission\nrights_owner: {3}\n"
      "limits:\n  time_limit: {4:#.2f}\n  time_resolution: {4:#.2f}\n  memory: {5}\n",
      credits.title, package_uuid(sources.tests), credits.source, credits.authors,
      limit_seconds(sources), icpc_limit_mib(sources))};
  package["statement/problem.en.tex"] = problem_file(sources, "statement.tex");
  package["output_validator/checker.cpp"] = {standalone_source("checker", "kattis")};
  // Without this, BAPCtools expects lower case, or all answers on one line, to be accepted.
  for (const char* group : {"sample", "secret", "valid_output"}) {
    package[concat("data/", group, "/test_group.yaml")] = {
        "output_validator_args: [case_sensitive, space_change_sensitive]\n"};
  }
}

void add_dmoj(FileTree& package, const ExportSources& sources) {
  std::string init = fmt::format(
      "# DMOJ keeps limits on the site: set {:g} s and {} MiB there.\n"
      "checker:\n  name: bridged\n  args:\n    files: checker.cpp\n    lang: CPP17\n"
      "    type: testlib\ntest_cases:\n",
      limit_seconds(sources), limit_mib(sources));
  for (std::size_t i = 0; i < sources.tests.size(); ++i) {
    init += fmt::format("- {{in: {}, out: {}, points: {}}}\n", sources.paths[i].input,
                        sources.paths[i].answer, sources.tests[i].is_sample() ? 0 : 1);
  }
  package["init.yml"] = {init};
  package["checker.cpp"] = {standalone_source("checker", "dmoj")};
}

/// CMS runs a checker but does not compile one.
StoredFile compile_cms_checker(Engine& engine) {
  try {
    const Program checker = engine.builder.build(
        engine.workers.runner(), installation::data_folder() / "standalone" / "checker-cms.cpp",
        {.limits = {}, .flags = {"-static", "-s"}});
    return {read_file(checker.command.arguments.front()), true};
  } catch (const CompileError& error) {
    throw JuryFault(concat("cannot build a static checker for CMS:\n", error.what()));
  }
}

void add_cms(FileTree& package, const ExportSources& sources) {
  std::string samples;
  for (std::size_t i = 0; i < sources.tests.size(); ++i) {
    if (sources.tests[i].is_sample()) samples += concat(samples.empty() ? "" : ", ", i);
  }
  // One group of all tests makes the score all or nothing.
  package["task.yaml"] = {fmt::format(
      "name: {5}\ntitle: {0}\nprimary_language: en\ntime_limit: {1:g}\nmemory_limit: {2}\n"
      "infile: \"\"\noutfile: \"\"\nn_input: {3}\npublic_testcases: \"{4}\"\n"
      "score_type: GroupMin\nscore_type_parameters: [[100, {3}]]\nscore_mode: max\n"
      "token_mode: disabled\n",
      sources.problem.credits.title, limit_seconds(sources), limit_mib(sources),
      sources.tests.size(), samples, sources.problem.credits.short_name)};
  package["statement/statement.pdf"] = problem_file(sources, "statement.pdf");
  package["check/checker.cpp"] = {standalone_source("checker", "cms")};
  package["check/checker"] = compile_cms_checker(sources.engine);
}

constexpr std::array<Format, 5> formats = {
    {{"plain", numbered, [](FileTree&, const ExportSources&) {}, false},
     {"icpc", icpc_paths, add_icpc_legacy},
     {"icpc-2025", icpc_paths, add_icpc_2025},
     {"dmoj", numbered, add_dmoj},
     {"cms", cms_paths, add_cms}}};

}  // namespace

const Format& find_format(std::string_view name) {
  std::string known;
  for (const Format& format : formats) {
    if (format.name == name) return format;
    known += concat(' ', format.name);
  }
  throw UsageError(concat("unknown format '", name, "'; choose from:", known));
}

std::string standalone_source(std::string_view program, std::string_view protocol) {
  const std::string prefix = concat(program, '-');
  std::set<std::string> protocols;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(installation::data_folder() / "standalone")) {
    const std::string stem = entry.path().stem();
    if (stem == concat(prefix, protocol)) return read_file(entry);
    if (stem.starts_with(prefix)) protocols.insert(stem.substr(prefix.size()));
  }
  std::string known;
  for (const std::string& name : protocols) known += ' ' + name;
  throw UsageError(concat("no ", program, " speaks '", protocol, "'; choose from:", known));
}

}  // namespace maze::harness
