// A whole run of maze-testset: make or verify a set, audit it, write it.
#pragma once

#include <vector>

#include "harness/command.hpp"
#include "harness/problem/jury.hpp"

namespace maze::harness {

struct TestsetOptions {
  CommonOptions common;
  std::optional<fs::path> out;
  std::optional<fs::path> verify;
  std::optional<fs::path> plan;
  std::optional<fs::path> solutions;
  std::string format;
  std::uint64_t seed = 1;
  bool force = false;
  bool audit = false;
};

/// Returns the exit status.
int run_testset(const TestsetOptions& options, Problem problem);

/// Runs every solution under `folder` on every test, and prints the table. Returns the exit status,
/// which is success if all the accepted solutions pass and all the others are caught.
int audit(Engine& engine, const Problem& problem, const Jury& jury, const std::vector<Test>& tests,
          const fs::path& folder);

}  // namespace maze::harness
