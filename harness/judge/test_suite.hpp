// The tests that submissions are graded on.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/workbench.hpp"

namespace maze::harness {

struct Test {
  std::string name;
  std::string input;
  std::string answer;
};

/// Orders runs of digits by their value, so that "2" comes before "10".
bool natural_less(std::string_view a, std::string_view b);

/// Every X.in under `folder`, in natural order, with its X.ans or else X.out. Inputs come back
/// clean, so that no contestant fails on how a file was saved. Throws UsageError if there is no
/// test, and JuryFault for a bad input or a wrong answer.
std::vector<Test> load_tests(const fs::path& folder);

/// The folder of the default test set, which maze-testset makes if the cache lacks it.
fs::path default_tests_folder(Workbench& bench);

}  // namespace maze::harness
