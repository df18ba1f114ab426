// A whole run of maze-testset: make, read or verify a set, audit it, write it.
#pragma once

#include "harness/command.hpp"

namespace maze::harness {

struct TestsetOptions {
  CommonOptions common;
  std::optional<fs::path> out;
  std::optional<fs::path> verify;
  std::optional<fs::path> tests;
  std::optional<fs::path> plan;
  std::optional<fs::path> solutions;
  std::optional<fs::path> statement;
  std::optional<fs::path> json;
  std::string format;
  std::uint64_t seed = 1;
  bool force = false;
  bool audit = false;
  bool strengthen = false;
};

/// Returns the exit status.
int run_testset(const TestsetOptions& options, const Problem& built_in);

}  // namespace maze::harness
