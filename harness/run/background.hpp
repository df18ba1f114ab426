// One piece of work that runs programs beside whatever the workers are doing.
#pragma once

#include <future>

#include "harness/run/workers.hpp"

namespace maze::harness {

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
