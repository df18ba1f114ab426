// Keeps secret tests off the students' pages.

#pragma once

#include <set>

#include "harness/problem/test.hpp"

namespace maze::harness {

class Secrets {
 public:
  /// All tests but the samples are secret.
  explicit Secrets(const std::vector<Test>& tests);

  /// Whether `input` is a secret test, apart from its blanks.
  [[nodiscard]] bool holds(const std::string& input) const;

 private:
  std::set<std::string> digests_;
};

/// Whether `shrunk` still has a part of the `secret` that it came from, which could be recognised.
bool shows_part_of(const std::string& shrunk, const std::string& secret);

}  // namespace maze::harness
