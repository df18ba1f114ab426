#include "harness/run/workers.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <map>
#include <thread>

namespace maze::harness {

std::size_t usable_cores() {
  cpu_set_t cores;
  if (::sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
  return std::max(1U, std::thread::hardware_concurrency());
}

Workers::Workers(const fs::path& supervisor, std::size_t jobs) : supervisor_(supervisor) {
  while (runners_.size() < jobs) runners_.emplace_back(supervisor, &turns_);
}

void Workers::for_each(std::uint64_t count,
                       const std::function<bool(std::uint64_t, Runner&)>& work) {
  std::atomic<std::uint64_t> next = 0;
  std::atomic<bool> stopping = false;
  std::mutex mutex;
  std::map<std::uint64_t, std::exception_ptr> errors;
  const auto serve = [&](Runner& runner) {
    // A number once taken is always worked on, so the finished ones leave no gaps.
    for (std::uint64_t index = 0; !stopping && (index = next++) < count;) {
      try {
        if (!work(index, runner)) stopping = true;
      } catch (...) {
        stopping = true;
        const std::scoped_lock lock(mutex);
        errors[index] = std::current_exception();
      }
    }
  };
  {
    std::vector<std::jthread> threads;
    for (std::size_t job = 1; job < std::min<std::uint64_t>(jobs(), count); ++job) {
      threads.emplace_back(serve, std::ref(runners_[job]));
    }
    serve(runner());
  }
  if (!errors.empty()) std::rethrow_exception(errors.begin()->second);
}

}  // namespace maze::harness
