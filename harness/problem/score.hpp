// From the judgements of a set's tests to a mark, by the rules of its groups. Tests without groups
// share 100 points.
#pragma once

#include <functional>
#include <map>

#include "common/note.hpp"
#include "harness/problem/test.hpp"
#include "harness/run/verdict.hpp"

namespace maze::harness {

/// A group is known by its name. The top is called "".
class GroupTree {
 public:
  /// A group, or else a test.
  struct Member {
    const Group* group = nullptr;
    std::size_t test = 0;
  };

  /// `set` must outlive it.
  explicit GroupTree(const TestSet& set);

  [[nodiscard]] const TestSet& set() const { return set_; }
  [[nodiscard]] const std::vector<Group>& subtasks() const { return subtasks_; }

  /// In the order of the tests.
  [[nodiscard]] const std::vector<Member>& members_of(const std::string& name) const {
    return contents_of(name).members;
  }

  /// Of the tests in the group or below it.
  [[nodiscard]] const std::vector<std::size_t>& tests_in(const std::string& name) const {
    return contents_of(name).tests;
  }

 private:
  struct Contents {
    const Group* group = nullptr;
    std::vector<Member> members = {};
    std::vector<std::size_t> tests = {};
  };

  [[nodiscard]] const Contents& contents_of(const std::string& name) const;

  const TestSet& set_;
  std::vector<Group> subtasks_;
  std::map<std::string, Contents> contents_;
};

struct SubtaskScore {
  std::string name;  // Empty for tests without groups.
  double points = 0;
  double most = 0;
  std::vector<std::size_t> tests = {};
  std::optional<std::size_t> first_failure = std::nullopt;
  bool counts = true;  // False if a failure elsewhere has kept it from being scored.
};

struct Score {
  std::optional<double> points;  // Nothing after a jury error, or if tests that count were not run.
  double most = 0;               // May be unbounded.
  double unrounded = 0;          // For scaling, which would otherwise round twice.
  std::vector<SubtaskScore> subtasks = {};
  std::map<std::string, double> by_group = {};
  std::vector<bool> counts = {};  // By test. False where an earlier failure makes it irrelevant.
  bool is_forfeited = false;
  Notes notes = {};  // Why the mark is less than the verdicts suggest.
  std::optional<Judgement> fault =
      std::nullopt;  // The rules gave a score outside their own bounds.
  std::optional<Judgement> rejection =
      std::nullopt;  // A script's, of a group whose members all pass.

  [[nodiscard]] bool is_full() const { return points >= most; }
};

/// By test; null where it was not run. Running tests that do not count changes no mark.
using Judgements = std::vector<const Judgement*>;

/// Runs the problem's scoring script with these flags on this input, and returns what it prints.
/// Throws std::runtime_error if it fails.
using ScoringScript = std::function<std::string(const Arguments&, const std::string&)>;

/// Without the `script`, a group that needs it is taken for accepted, and there are no points.
Score score_of(const GroupTree& tree, const Judgements& judgements,
               const ScoringScript& script = {});

inline Score score_of(const TestSet& set, const Judgements& judgements,
                      const ScoringScript& script = {}) {
  return score_of(GroupTree(set), judgements, script);
}

/// Sets each group's points to the most that its rules can give, here and in the tests' copies.
void settle_points(TestSet& set);

/// "87.5", with at most six decimals.
std::string format_points(double points);

}  // namespace maze::harness
