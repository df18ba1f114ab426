// The jury of a search. For a problem that has no way to make inputs, it learns one.
#pragma once

#include "harness/problem/loading.hpp"

namespace maze::harness {

class SearchJury {
 public:
  /// It learns from the `tests`, and only if a validator can vouch for each input. `own` must
  /// outlive it.
  SearchJury(Engine& engine, const Jury& own, const std::vector<Test>& tests);

  [[nodiscard]] const Jury& get() const { return learnt_ ? *learnt_ : own_; }

  /// The learnt line as an option, with a word on what it is. Empty if none was learnt.
  [[nodiscard]] std::string learnt_line() const;

  /// What weakens a search that finds nothing.
  [[nodiscard]] const Notes& doubts() const { return doubts_; }

 private:
  const Jury& own_;
  Problem problem_;
  std::optional<Jury> learnt_;
  Notes doubts_;
};

/// What to tell a user whose problem makes no inputs. It offers a guess from the tests.
std::string advice_on_new_inputs(const Jury& jury, const std::vector<Test>& tests);

}  // namespace maze::harness
