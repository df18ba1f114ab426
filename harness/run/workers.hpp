// The threads that run programs side by side, each with a Runner of its own.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <future>

#include "harness/run/runner.hpp"

namespace maze::harness {

std::size_t usable_cores();

class Workers {
 public:
  Workers(const fs::path& supervisor, std::size_t jobs);

  [[nodiscard]] std::size_t jobs() const { return runners_.size(); }

  /// For the calling thread, outside for_each().
  Runner& runner() { return runners_.front(); }

  /// For a thread of the caller's own. It takes turns with the others.
  Runner extra_runner() { return {supervisor_, &turns_}; }

  /// Calls `work` with 0, 1, ... on all jobs, handing out no more once a call returns false or
  /// throws. Calls under way finish first, and then the exception with the lowest number is thrown
  /// again, so the error does not depend on the number of jobs.
  void for_each(std::uint64_t count, const std::function<bool(std::uint64_t, Runner&)>& work);

 private:
  fs::path supervisor_;
  Turns turns_;
  std::deque<Runner> runners_;
};

/// With a single job there is no room beside the workers, so the work waits until it is asked for.
template <typename Value>
class Background {
 public:
  Background(Workers& workers, std::function<Value(Runner&)> work)
      : runner_(workers.extra_runner()),
        value_(std::async(workers.jobs() > 1 ? std::launch::async : std::launch::deferred,
                          std::move(work), std::ref(runner_))) {}
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;

  /// Stops a program that nobody is going to wait for.
  ~Background() { runner_.cancel(); }

  /// Waits for the work, and throws what it threw.
  [[nodiscard]] const Value& get() const { return value_.get(); }

 private:
  Runner runner_;
  std::shared_future<Value> value_;  // Last, since its destructor waits.
};

}  // namespace maze::harness
