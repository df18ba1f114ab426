#include "harness/command.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>

#include <cstdlib>

#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/evaluate/time_limit.hpp"
#include "harness/problem/package.hpp"
#include "harness/run/installation.hpp"
#include "harness/run/interrupt.hpp"

namespace maze::harness {
namespace {

/// If a standard stream is closed, one of our own files would take its number, and be mistaken for
/// it. A read-only stand-in keeps the number, and still fails every write.
void reserve_standard_streams() {
  Descriptor spare(::open("/dev/null", O_RDONLY));
  while (spare && spare.get() <= STDERR_FILENO) {
    spare.release();
    spare = Descriptor(::open("/dev/null", O_RDONLY));
  }
}

/// Each job holds a dozen files open, and a sandbox one for each file of its program.
void allow_many_open_files() {
  rlimit files{};
  if (::getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 65536));
  ::setrlimit(RLIMIT_NOFILE, &files);
}

/// "256", "256M" and "256MiB" are the same, and "1G" is "1024".
std::uint64_t parse_memory(const std::string& text) {
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  const std::string unit = lower_case(text.substr(digits));
  if (has_item(Arguments{"g", "gb", "gib"}, unit))
    return parse_number("--memory-limit in GiB", text.substr(0, digits), 1, 64) * 1024 * mebibyte;
  return parse_number("--memory-limit",
                      has_item(Arguments{"m", "mb", "mib"}, unit) ? text.substr(0, digits) : text,
                      1, 65536) *
         mebibyte;
}

void replace_jury(Problem& problem, const CommonOptions& options) {
  JurySources& jury = problem.jury;
  jury.time_limit = options.jury_time_limit.value_or(jury.time_limit);
  if (options.generator) {
    jury.generator = options.generator;
    jury.generator_is_ours = false;
  }
  if (options.reference) {
    jury.references = {*options.reference};
    jury.reference_has_statistics = false;
  }
  // Another reference for the built-in problem may well answer another problem.
  const bool is_foreign = options.reference && !problem.is_package;
  if (options.validator || is_foreign) {
    jury.validators.clear();
    jury.validator_protocol = Protocol::testlib;
    problem.judge_data_rules.clear();
  }
  if (options.validator) jury.validators = {*options.validator};
  if (options.generator || options.validator) jury.inputs_are_trusted = false;

  if (!options.replaces_checker() && !is_foreign) return;
  jury.checkers.clear();
  if (options.checker) jury.checkers = {*options.checker};
  jury.checker_protocol = Protocol::testlib;
  Arguments flags = {"case_sensitive", "ignore_bom"};
  if (options.float_tolerance) append(flags, {"float_tolerance", *options.float_tolerance});
  problem.arguments.checker = flags;
  for (TestFiles& test : problem.stored.tests) test.arguments.checker = flags;
}

}  // namespace

std::vector<Option> with_common_options(std::vector<Option> own) {
  append(
      own,
      {{"problem", "PACKAGE", "an ICPC problem package, as a folder or zip (default: the maze)"},
       {"groups", "A,B", "only these groups of tests (the maze: sample, tiny, small, large, load)"},
       {"checker", "FILE", "your own checker, with testlib's protocol"},
       {"compare-tokens", "", "compare outputs token by token, without a checker"},
       {"float-tolerance", "E",
        "likewise, with numbers allowed an absolute or relative error of E"},
       {"time-limit", "SECONDS", "CPU time for a solution (the maze: 1; Java and Python 3)"},
       {"memory-limit", "MIB", "memory for a solution (the maze: 64); runtimes get an allowance"},
       {"jury-time-limit", "SECONDS", "CPU time for each run of a jury program"},
       {"languages", "FILE", "add or change languages"},
       {"jobs", "J", "how many programs to run at once (default: all cores)", 'j'}});
  return own;
}

CommonOptions read_common_options(const CommandLine& command) {
  command.forbid_with("checker", {"compare-tokens", "float-tolerance"});
  CommonOptions options;
  options.jobs = command.number("jobs", 1, 1024).value_or(usable_cores());
  options.languages = command.text("languages");
  options.groups = words_of(replace_all(command.text("groups").value_or(""), ",", " "));
  if (command.has("groups") && options.groups.empty()) throw UsageError("--groups needs a name");
  options.package = command.text("problem");
  if (const auto seconds = command.real("time-limit", 0.01, 3600))
    options.time_limit = Seconds(*seconds);
  if (const auto size = command.text("memory-limit")) options.memory_limit = parse_memory(*size);
  options.generator = command.text("generator");
  options.validator = command.text("validator");
  options.reference = command.text("reference");
  options.checker = command.text("checker");
  if (const auto tolerance = command.real("float-tolerance", 0, 1e9))
    options.float_tolerance = fmt::format("{}", *tolerance);
  options.compare_tokens = command.has("compare-tokens");
  if (const auto seconds = command.real("jury-time-limit", 0.01, 1e6))
    options.jury_time_limit = Seconds(*seconds);
  return options;
}

Languages load_languages(const std::optional<fs::path>& more) {
  std::vector<fs::path> files = {installation::data_folder() / "languages.yaml"};
  if (more) files.push_back(*more);
  return Languages(files);
}

Engine start_engine(const CommonOptions& options) {
  std::error_code unusable;
  clear_abandoned_folders(fs::temp_directory_path(unusable));
  return {installation::supervisor(), options.jobs, Cache::users_folder(),
          load_languages(options.languages)};
}

Problem choose_problem(Engine& engine, Problem built_in, const CommonOptions& options) {
  Problem problem =
      options.package ? read_package(*options.package, engine.builder) : std::move(built_in);
  problem.limits.memory = options.memory_limit.value_or(problem.limits.memory);
  problem.exact_memory |= options.memory_limit.has_value();
  if (options.time_limit) {
    problem.limits.cpu = *options.time_limit;
    problem.exact_time = true;
    problem.time_rule.reset();
  }
  replace_jury(problem, options);
  if (problem.time_rule) derive_time_limit(engine, problem);
  for (const std::string& note : problem.notes) print_remark("Note", note);
  return problem;
}

OutputGuard guard_outputs(const Engine& engine, const CommonOptions& options,
                          std::vector<fs::path> inputs,
                          const std::map<std::string, std::optional<fs::path>>& reports) {
  for (const auto& input : {options.languages, options.package, options.generator,
                            options.validator, options.reference, options.checker}) {
    if (input) inputs.push_back(*input);
  }
  OutputGuard guard(std::move(inputs));
  for (const auto& [option, file] : reports) {
    // "--json *.cpp" has only forgotten the report's name.
    if (file)
      guard.claim_file(
          option, *file,
          engine.builder.languages().of_file(*file) != nullptr ? "the program" : "the file");
  }
  return guard;
}

Sandbox open_sandbox(Engine& engine, const Problem& problem, std::vector<fs::path> more_secrets,
                     std::string_view way_out) {
  std::vector<fs::path> secrets = std::move(more_secrets);
  secrets.insert(secrets.end(), problem.secrets.begin(), problem.secrets.end());
  secrets.push_back(engine.cache.folder());
  if (const char* const home = std::getenv("HOME")) secrets.emplace_back(home);
  try {
    Sandbox sandbox(secrets, engine.builder.languages().sandbox_paths());
    // Any report, even that the program is missing, proves that a sandbox came up.
    const TemporaryFolder no_files;
    engine.workers.runner().run({.arguments = {"/probe"},
                                 .limits = problem.limits,
                                 .sandbox = &sandbox,
                                 .sandbox_files = no_files.path()});
    return sandbox;
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(concat("the sandbox does not work here: ", error.what(),
                                    "\nIt needs bubblewrap 0.8 or later, and permission to create "
                                    "user namespaces.\n",
                                    way_out));
  }
}

void warn_of_lax_checker(Runner& runner, const Jury& jury, const Test& test) {
  if (jury.accepts_nonsense(runner, test)) {
    print_remark("Warning",
                 "the checker also accepts an output of nonsense, so its AC means little");
  }
}

void deliver(const std::vector<std::function<void()>>& steps) {
  std::exception_ptr first_failure;
  for (const auto& step : steps) {
    try {
      step();
    } catch (const std::exception&) {
      if (!first_failure) first_failure = std::current_exception();
    }
  }
  if (first_failure) std::rethrow_exception(first_failure);
}

int run_command(const ProgramInfo& info, int argc, char** argv, int (*body)(const CommandLine&)) {
  reserve_standard_streams();
  allow_many_open_files();
  catch_interrupts();
  int status = exit_status::toolkit_failed;
  try {
    status = run_main(info, argc, argv, body);
  } catch (const Interrupted&) {
    print_error(concat(info.name, ": interrupted\n"));
  }
  resume_interrupt();
  return status;
}

}  // namespace maze::harness
