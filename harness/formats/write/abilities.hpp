// What a judge can do. Each judge's file states its own, and the code that is common to all exports
// asks only these.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "harness/problem/test.hpp"

namespace maze::harness {

/// Subtasks as a judge's configuration has them. A judge's file arranges these, writes them, and
/// says how that judge marks them.
struct Batch {
  std::string name;
  double points = 0;
  std::vector<std::size_t> tests = {};  // In ascending order. Batches may share one.
  Arguments required = {};              // Earlier batches.
};

using Batches = std::vector<Batch>;

/// By test, the part of its worth that a solution earned: 1 if it was accepted.
using Shares = std::vector<double>;

/// One for each subtask. Without groups, the tests are one each, and share 100 points.
Batches batches_of(const TestSet& flat);

/// Likewise, but tests without groups get whole numbers of points.
Batches whole_batches_of(const TestSet& flat);

/// Whoever requires one of the `chosen` gets its tests instead.
Batches with_requirements_copied(Batches batches, const std::function<bool(const Batch&)>& chosen);

double least_share(const Batch& batch, const Shares& shares);

/// By name, from 1.
std::map<std::string, std::size_t> numbers_of(const Batches& batches);

/// Every judge with subtasks can give each its points for passing whole, and add those up.
struct GroupAbilities {
  bool fractions = false;
  bool dependencies = false;
  bool all_of_2025 = false;  // Sums and minimums, in two levels, and the checker's scores.

  /// From a set's groups to what the export writes, and from that to the judge's mark. Without
  /// these it marks as we do, except that part points are a wrong answer.
  Batches (*arrange)(const TestSet& flat) = nullptr;
  double (*mark)(const Batches& arranged, const Shares& shares) = nullptr;
};

/// The limits that a judge will apply to an export, which is audited under the same.
struct JudgesLimits {
  std::uint64_t least_for_runtimes = 0;  // Replaces a smaller memory limit that was chosen for C++.
  std::optional<std::uint64_t> most_memory = std::nullopt;
  std::string most_memory_rule = {};  // In words, for the setter.
};

enum class StatementForm { none, text, pdf };

/// No judge compares tokens quite as the kit does, so one that takes a checker gets the kit's.
struct Abilities {
  bool checker = false;
  bool interactor = false;
  bool several_passes = false;
  bool scoring_script = false;
  bool named_files = false;
  bool arguments_by_test = false;
  bool repeated_tests = true;  // Two tests may be the same.
  bool solutions = false;      // It runs those that an export carries, and needs an accepted one.
  bool validators = false;
  bool translations = false;  // Of the statement.
  bool attachments = false;
  StatementForm statement = StatementForm::none;
  std::optional<GroupAbilities> groups = GroupAbilities{};  // Nothing if it gives no points.
  /// Nothing for plain files, which no particular judge reads.
  std::optional<JudgesLimits> limits = JudgesLimits{};
};

}  // namespace maze::harness
