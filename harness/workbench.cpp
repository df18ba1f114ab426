#include "harness/workbench.hpp"

#include <fcntl.h>
#include <sched.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <exception>
#include <mutex>
#include <thread>

#include "common/files.hpp"
#include "common/text.hpp"
#include "harness/kit.hpp"
#include "harness/run/interrupt.hpp"

namespace maze::harness {
namespace {

std::uint64_t usable_cores() {
  cpu_set_t cores;
  if (::sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
  return std::max(1U, std::thread::hardware_concurrency());
}

BuildOptions read_limits(const CommandLine& command) {
  BuildOptions options{.limits = problem_limits};
  if (const auto seconds = command.real("time-limit", 0.01, 3600)) {
    options.limits.cpu = Seconds(*seconds);
    options.exact_time = true;
  }
  if (const auto size = command.number("memory-limit", 1, 65536)) {
    options.limits.memory = *size * mebibyte;
  }
  return options;
}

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

Workbench::Workbench(const CommandLine& command)
    : jobs_(command.number("jobs", 1, 1024).value_or(usable_cores())),
      cache_(choose_cache()),
      solution_options_(read_limits(command)),
      builder_(cache_ / "programs"),
      runner_(kit::supervisor()) {}

fs::path Workbench::choose_cache() {
  const auto lasting = kit::cache_folder();
  return lasting ? *lasting : stand_in_cache_.emplace().path();
}

std::vector<Option> Workbench::with_options(std::vector<Option> own) {
  own.insert(own.end(),
             {{"jobs", "J", "how many programs to run at once (default: all cores)"},
              {"time-limit", "SECONDS", "CPU time for a solution (default 1; Java and Python 3)"},
              {"memory-limit", "MIB",
               "memory for a solution (default 64; Python gets 32 more, "
               "Java 128)"}});
  return own;
}

void Workbench::use_sandbox(std::vector<fs::path> secrets, std::string_view way_out) {
  const std::vector<fs::path> ours = kit::answer_sources();
  secrets.insert(secrets.end(), ours.begin(), ours.end());
  secrets.push_back(cache_);
  if (const char* const home = std::getenv("HOME")) secrets.emplace_back(home);
  try {
    solution_options_.sandbox = &sandbox_.emplace(secrets);
    // Any report, even that the program is missing, proves that a sandbox came up.
    const TemporaryFolder no_files;
    runner_.run({.arguments = {"/probe"},
                 .limits = problem_limits,
                 .sandbox = solution_options_.sandbox,
                 .sandbox_files = no_files.path()});
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(concat("the sandbox does not work here: ", error.what(),
                                    "\nIt needs bubblewrap 0.8 or later, and permission to create "
                                    "user namespaces.\n",
                                    way_out));
  }
}

void Workbench::in_parallel(std::uint64_t count,
                            const std::function<bool(std::uint64_t, Runner&)>& work) const {
  std::atomic<std::uint64_t> next = 0;
  std::atomic<bool> stopping = false;
  std::mutex mutex;
  std::exception_ptr first_error;
  const auto serve = [&] {
    try {
      Runner runner(kit::supervisor());
      // A number once taken is always worked on, so the finished ones leave no gaps.
      for (std::uint64_t index = 0; !stopping && (index = next++) < count;) {
        if (!work(index, runner)) stopping = true;
      }
    } catch (...) {
      stopping = true;
      const std::scoped_lock lock(mutex);
      if (!first_error) first_error = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> threads;
    while (threads.size() < std::min(jobs_, count)) threads.emplace_back(serve);
  }
  if (first_error) std::rethrow_exception(first_error);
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

int run_harness_main(const ProgramInfo& info, int argc, char** argv,
                     int (*body)(const CommandLine&)) {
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
