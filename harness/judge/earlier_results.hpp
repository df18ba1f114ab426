// Keeps each submission's results, so that a later run can grade only what has changed.
#pragma once

#include "harness/evaluate/grading.hpp"

namespace maze::harness {

class EarlierResults {
 public:
  /// Results count only for the same tests, checker, limits and `other_settings`.
  EarlierResults(const Engine& engine, const Problem& problem, const TestSet& set,
                 const std::string& other_settings);

  /// Returns whether there were any.
  bool restore(Submission& submission) const;

  /// One that met a jury error is not kept.
  void keep(const Submission& submission) const;

 private:
  [[nodiscard]] std::string entry_of(const Submission& submission) const;

  const Cache& cache_;
  std::string conditions_;
};

}  // namespace maze::harness
