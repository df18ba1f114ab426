// Learns which inputs a slow reference can still answer. Being slow on large ones is no fault.
#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "harness/input/generate/coverage.hpp"
#include "harness/run/limits.hpp"

namespace maze::harness {

/// The three things that a brute force is slow in.
struct InputSize {
  std::int64_t longest_list = 0;
  bool has_many_cases = false;
  int magnitude = 0;                                 // Grows with the digits of the largest number.
  std::map<std::string, std::int64_t> largest = {};  // By name, for the report.

  /// Too small for any reference to be excused for running out of time.
  [[nodiscard]] bool is_tiny() const {
    return longest_list <= 3 && magnitude == 0 && !has_many_cases;
  }

  [[nodiscard]] bool is_at_least(const InputSize& other) const {
    return longest_list >= other.longest_list && (has_many_cases || !other.has_many_cases) &&
           magnitude >= other.magnitude;
  }
};

InputSize input_size(const input::Survey& survey, const input::Coverage& coverage);

/// By name: the largest values in the inputs whose answers were compared, and in all.
struct ComparedSizes {
  std::map<std::string, std::int64_t> compared;
  std::map<std::string, std::int64_t> tried;
  std::string obstacle;  // Why the reference first gave no answer.
};

/// Safe to share between threads.
class ReferenceBudget {
 public:
  /// How long to wait for the reference. Nothing if it has failed on an input no larger. A tiny
  /// input always gets the usual time, since a failure there is the jury's fault.
  std::optional<Seconds> patience_for(const InputSize& size, Seconds usual);

  void note_answer(const InputSize& size, Seconds time);
  void note_failure(const InputSize& size, Seconds time, const std::string& reason);
  /// Whether the input's size may be the cause: it is not small, and larger than those answered.
  bool excuse_crash(const InputSize& size, const std::string& reason);
  [[nodiscard]] ComparedSizes report() const;

 private:
  [[nodiscard]] Seconds quick_time() const;

  mutable std::mutex mutex_;
  std::vector<InputSize> too_large_;
  std::vector<InputSize> crashes_;     // Those that no larger answer has followed.
  std::optional<InputSize> answered_;  // The largest, in each way by itself.
  Seconds fastest_ = Seconds::max();
  Seconds slow_time_used_{};  // By slow runs. Each round takes a little off it again.
  ComparedSizes report_;
};

}  // namespace maze::harness
