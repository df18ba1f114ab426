// Moves a number to a value with which some conditions can still be met. Drawing again until they
// hold would never reach, say, lengths that add up to exactly their limit.
#pragma once

#include <map>

#include "harness/input/generate/survey.hpp"

namespace maze::input {

/// A derived class supplies the conditions, and what is known of the other names in them.
class ConstraintSolver {
 public:
  ConstraintSolver() = default;
  ConstraintSolver(const ConstraintSolver&) = delete;
  ConstraintSolver& operator=(const ConstraintSolver&) = delete;
  virtual ~ConstraintSolver() = default;

  bool allows(std::int64_t value);

  /// An allowed value in `range`, near `value`. Nothing if none was found.
  std::optional<std::int64_t> adjust(Range range, std::int64_t value);

  /// Cuts off the ends of `range` that a comparison rules out. Forbidden values may remain inside.
  Range narrow(Range range);

 protected:
  [[nodiscard]] virtual std::size_t condition_count() const = 0;
  [[nodiscard]] virtual const Expression& condition(std::size_t which) const = 0;

  /// What `part`, an expression made from condition `which`, can be if the number is `value`.
  virtual Interval interval(std::size_t which, const Expression& part, std::int64_t value) = 0;
  virtual bool may_hold(std::size_t which, const Expression& part, std::int64_t value) {
    return interval(which, part, value).most != 0;
  }

 private:
  std::optional<std::int64_t> mend(std::size_t which, Range range, std::int64_t value);
  std::vector<Wide> steps_to_try(std::size_t which, std::int64_t value);
  Range narrow_by(std::size_t which, std::size_t lower_side, Range range);
};

/// What is known of the part of the input that comes after the number.
struct Remaining {
  // How many elements are still to come after the present one.
  std::int64_t in_own_list = 0;
  std::int64_t in_outer_lists = 0;
  bool are_as_large = false;  // Each of them is to add as much to a sum as this one does.
  std::map<std::size_t, std::int64_t> planned = {};  // By slot: later items of the same row.
};

/// Solves one variable's constraints, allowing for the values that are still to be drawn. It
/// changes only the bindings of later indexes.
class Lookahead : public ConstraintSolver {
 public:
  Lookahead(const Survey& survey, std::size_t slot, Bindings& bindings, Remaining remaining = {})
      : survey_(survey),
        slot_(slot),
        own_(survey[slot]),
        bindings_(bindings),
        remaining_(std::move(remaining)) {}

 private:
  [[nodiscard]] std::size_t condition_count() const override { return own_.constraints.size(); }
  [[nodiscard]] const Expression& condition(std::size_t which) const override {
    return own_.constraints[which].condition;
  }
  Interval interval(std::size_t which, const Expression& part, std::int64_t value) override;
  bool may_hold(std::size_t which, const Expression& part, std::int64_t value) override;

  Interval interval(const Expression& part);
  Interval variable(std::size_t slot);
  Interval element(const Expression& name);
  Interval total(const Expression& name);

  const Survey& survey_;
  std::size_t slot_;
  const Variable& own_;
  Bindings& bindings_;
  Remaining remaining_;
  std::int64_t value_ = 0;                  // The candidate that is being tried.
  std::map<std::size_t, Interval> later_;   // The ranges of later slots, given that candidate.
  std::optional<std::size_t> known_index_;  // The slot of the index that may_hold() loops over.
};

}  // namespace maze::input
