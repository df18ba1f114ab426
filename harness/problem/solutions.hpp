// Finding programs, and the known solutions that are filed by the verdict they should get.
#pragma once

#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "harness/build/builder.hpp"

namespace maze::harness {

using Verdicts = std::set<Verdict>;

struct Expectation {
  Verdicts permitted;  // For its first failure, or AC if it has none.
  Verdicts required;   // Some test must give one of these.

  /// Its folder's own verdict, if that has one.
  std::optional<Verdict> filed_as = std::nullopt;

  [[nodiscard]] bool is_accepted() const { return permitted == Verdicts{Verdict::accepted}; }
};

struct KnownSolution {
  fs::path path;
  std::string name;  // Relative to the folder of all solutions.
  Expectation expectation;
  std::string skipped_because = {};  // Empty if it is to be run.
  bool ships = true;                 // In a package that carries solutions.
};

/// Every verdict that a run can get, apart from AC.
const Verdicts& any_failure();

/// "accepted", "wrong_answer", ...
std::string_view folder_of(Verdict verdict);

struct FoundPrograms {
  std::vector<fs::path> programs;
  std::vector<std::string> skipped;  // Each is a name and the reason.
};

/// The programs at any depth under `folder`, one for each file, in natural order.
FoundPrograms find_programs(const Languages& languages, const fs::path& folder);

/// The solutions under `folder`. One under accepted/ must pass, and any other must fail somehow.
/// A folder inside a verdict's folder is one program, unless it holds several. Throws UsageError if
/// there is none.
std::vector<KnownSolution> find_solutions(const Languages& languages, const fs::path& folder);

}  // namespace maze::harness
