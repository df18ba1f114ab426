// Where a search gets its inputs: some that are given, and then new ones from the problem's
// generator, its description and its plan.
#pragma once

#include <functional>

#include "harness/evaluate/round.hpp"
#include "harness/input/generate/round_mix.hpp"
#include "harness/search/learner.hpp"

namespace maze::harness {

/// Part `index` of `count`, from 1. It takes every count-th round of the whole run.
struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;
};

struct InputRequest {
  std::vector<Round> given = {};
  std::optional<std::uint64_t> new_rounds = 0;  // Nothing for no end.
  std::uint64_t first_seed = 0;
  std::uint64_t rounds_before = 0;  // New rounds that an earlier search has played.
  Shard shard = {};
  /// Of a description's rounds. With small_only, there are no others.
  input::Pace pace = input::Pace::usual;
  std::vector<Test> examples = {};  // They start the pool, beside those given and the samples.
  Group group = {};                 // Whose bounds the description's rounds keep to.

  /// If there are any, only their tests of the plan are drawn.
  std::vector<std::string> groups = {};
  /// After the generator's own for a round. They rule out the plan.
  Arguments generator_arguments = {};
  std::function<Arguments(std::uint64_t round)> all_arguments = {};  // In the place of any others.
  /// For a generator that has no rounds of its own, in the place of the problem's.
  TestSet plan = {};
  std::vector<fs::path> solutions = {};  // Their constants are worth a try, as are the references'.

  /// Tests whose lines in the plan get the first rounds, and then every fourth.
  std::vector<std::string> favoured = {};
};

/// What the programs' sources spell out. A binary adds nothing.
input::Vocabulary vocabulary_of(const Jury& jury, const std::vector<fs::path>& programs);

class InputSource {
 public:
  InputSource(const Jury& jury, InputRequest request);

  [[nodiscard]] const Jury& jury() const { return jury_; }
  [[nodiscard]] const Notes& notes() const { return notes_; }
  [[nodiscard]] bool makes_inputs() const { return usual_ || !generated_.empty(); }

  /// Of all shards together, and of this one. Nothing if there is no end.
  [[nodiscard]] std::optional<std::uint64_t> whole_count() const;
  [[nodiscard]] std::optional<std::uint64_t> count() const;

  /// This shard's round at `position`, from 0. It is still to be prepared. It may wait for earlier
  /// rounds, so learn() must be called for every position in the end.
  [[nodiscard]] Round round_at(std::uint64_t position);

  /// Takes the prepared round, or null if there was none, and the longest time of a solution on it.
  void learn(std::uint64_t position, const Round* round, Seconds time);

  /// What it has learnt. Null unless its rounds are a description's.
  [[nodiscard]] const input::Pool* pool() const { return learner_ ? &learner_->latest() : nullptr; }

  /// The new round with this number, from 1. Without a pool, it depends on nothing else.
  [[nodiscard]] Round new_round(std::uint64_t number, const input::Pool& pool = {}) const;

  /// Whether new_round() gives inputs that are legal, and like the others, for any number.
  [[nodiscard]] bool has_further_seeds() const;

 private:
  void choose_recipes();
  void choose_validator_arguments();
  [[nodiscard]] const Test* planned_for(std::uint64_t number) const;
  [[nodiscard]] InputRecipe usual_recipe(std::uint64_t number, const input::Pool& pool) const;
  void start_learning(const input::Survey& survey);
  [[nodiscard]] std::uint64_t given_in_shard() const;

  const Jury& jury_;
  const Problem& problem_;
  InputRequest request_;
  std::optional<InputRecipe> usual_;  // Of the rounds that are not the plan's, without a seed.
  std::vector<Test> planned_;
  std::vector<Test> generated_;  // Those of the plan's tests that a new seed changes.
  std::vector<Test> favoured_;
  input::SharedSurvey survey_;
  std::shared_ptr<const input::Vocabulary> vocabulary_;
  std::optional<input::RoundMix> mix_;
  std::optional<Learner> learner_;
  TestArguments arguments_;
  Notes notes_;
};

}  // namespace maze::harness
