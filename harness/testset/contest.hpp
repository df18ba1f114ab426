// A folder of packages, to each of which maze-testset does what it does to one.
#pragma once

#include "harness/testset/testset.hpp"

namespace maze::harness {

struct Contest {
  struct Entry {
    std::string label;
    fs::path package;
  };

  fs::path folder;
  std::string title;
  Arguments subtitles = {};  // Such as its date.
  std::vector<Entry> problems = {};
};

/// Nothing unless --problem, or else the current folder, is one. Throws UsageError and InputError.
std::optional<Contest> find_contest(const CommonOptions& options);

/// Prints each problem's report as it comes, and then one table. Returns the worst exit status.
int run_contest(const CommonOptions& options, const Contest& contest);

/// Of the contest if there is one, and otherwise of the problem. Returns the exit status.
int write_preview(const CommonOptions& options, const std::optional<Contest>& contest);

/// Runs `work`. If that fails, it prints why and returns the exit status, with the message.
std::pair<int, std::string> attempt_problem(const std::function<int()>& work);

}  // namespace maze::harness
