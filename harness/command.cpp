#include "harness/command.hpp"

#include <fcntl.h>

#include <cstdlib>

#include "common/files.hpp"
#include "common/text.hpp"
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

}  // namespace

std::vector<Option> with_common_options(std::vector<Option> own) {
  own.insert(own.end(),
             {{"jobs", "J", "how many programs to run at once (default: all cores)"},
              {"time-limit", "SECONDS", "CPU time for a solution (default 1; Java and Python 3)"},
              {"memory-limit", "MIB",
               "memory for a solution (default 64; Python gets 32 more, "
               "Java 128)"}});
  return own;
}

CommonOptions read_common_options(const CommandLine& command) {
  CommonOptions options;
  options.jobs = command.number("jobs", 1, 1024).value_or(usable_cores());
  if (const auto seconds = command.real("time-limit", 0.01, 3600))
    options.time_limit = Seconds(*seconds);
  if (const auto size = command.number("memory-limit", 1, 65536))
    options.memory_limit = *size * mebibyte;
  return options;
}

Engine start_engine(const CommonOptions& options) {
  return {.workers = {installation::supervisor(), options.jobs}};
}

Problem choose_problem(Problem problem, const CommonOptions& options) {
  problem.limits.cpu = options.time_limit.value_or(problem.limits.cpu);
  problem.limits.memory = options.memory_limit.value_or(problem.limits.memory);
  problem.exact_time |= options.time_limit.has_value();
  problem.exact_memory |= options.memory_limit.has_value();
  return problem;
}

Sandbox open_sandbox(Engine& engine, const Problem& problem, std::vector<fs::path> more_secrets,
                     std::string_view way_out) {
  std::vector<fs::path> secrets = std::move(more_secrets);
  secrets.insert(secrets.end(), problem.secrets.begin(), problem.secrets.end());
  secrets.push_back(engine.cache.folder());
  if (const char* const home = std::getenv("HOME")) secrets.emplace_back(home);
  try {
    Sandbox sandbox(secrets);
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

std::optional<fs::path> report_file(const CommandLine& command, const char* option) {
  std::optional<fs::path> file = command.text(option);
  if (!file) return std::nullopt;
  require_writable(*file);
  if (fs::is_regular_file(*file) && find_language(*file) != nullptr) {
    throw UsageError(concat("--", option, " would overwrite the program ", file->string(),
                            "; name a file for the report"));
  }
  return file;
}

int run_command(const ProgramInfo& info, int argc, char** argv, int (*body)(const CommandLine&)) {
  reserve_standard_streams();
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
