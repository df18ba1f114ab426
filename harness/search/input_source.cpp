#include "harness/search/input_source.hpp"

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/problem/loading.hpp"

namespace maze::harness {

input::Vocabulary vocabulary_of(const Jury& jury, const std::vector<fs::path>& programs) {
  constexpr std::size_t longest_source = 50'000;  // A longer file is a library, such as testlib.h.
  input::Vocabulary vocabulary;
  for (const fs::path& program : programs) {
    for (const auto& [name, content] : contents_of(program)) {
      const std::string text = content.size() <= longest_source ? content.text() : "";
      if (jury.languages().by_extension(name) != nullptr || name.ends_with(".ctd") ||
          text.starts_with("#!"))
        vocabulary.add_source(text);
    }
  }
  return vocabulary;
}

InputSource::InputSource(const Jury& jury, InputRequest request)
    : jury_(jury),
      problem_(jury.problem()),
      request_(std::move(request)),
      arguments_(problem_.arguments) {
  if (request_.new_rounds == 0U) return;
  choose_recipes();
  if (makes_inputs()) choose_validator_arguments();
}

void InputSource::choose_recipes() {
  const InputSources& inputs = problem_.jury.inputs;
  const bool has_own_rounds = inputs.generator && inputs.generator->round_arguments;
  const TestSet& plan =
      has_own_rounds || request_.plan.tests.empty() ? problem_.plan : request_.plan;
  const bool follows_plan = !plan.tests.empty() && request_.pace != input::Pace::small_only &&
                            request_.generator_arguments.empty() && !request_.all_arguments;
  if (follows_plan) planned_ = plan.only(request_.groups).tests;
  std::erase_if(planned_, [&](const Test& test) {
    // The description's own rounds do all that such a test would.
    if (test.is_kits_choice) return request_.groups.empty() && test.group.bounds.empty();
    if (!test.is_generated()) return false;
    if (test.is_described()) return !inputs.description;
    if (test.own_generator().empty()) return !inputs.generator;
    return !inputs.can_generate() && !jury_.can_answer() && problem_.jury.answers.are_checked;
  });
  std::ranges::copy_if(planned_, std::back_inserter(generated_), &Test::is_generated);
  std::ranges::copy_if(generated_, std::back_inserter(favoured_), [this](const Test& test) {
    return has_item(request_.favoured, test.shown_name());
  });

  // The rounds outside the plan keep to no group's bounds.
  if (follows_plan && !request_.groups.empty()) return;
  if ((has_own_rounds && request_.pace != input::Pace::small_only) ||
      (inputs.generator && !inputs.description && generated_.empty())) {
    Arguments arguments = inputs.generator->round_arguments.value_or(Arguments());
    append(arguments, request_.generator_arguments);
    usual_ = FromGenerator{arguments};
  } else if (inputs.description) {
    usual_ = FromDescription{};
    survey_ = jury_.description_of(request_.group);
    start_learning(*survey_);
  }
}

void InputSource::start_learning(const input::Survey& survey) {
  mix_.emplace(survey, request_.pace);
  std::vector<Test> tests = request_.examples;
  for (const Round& round : request_.given) tests.push_back(round.test);
  for (const TestSet* set : {&problem_.stored, &problem_.plan})
    std::ranges::copy_if(set->tests, std::back_inserter(tests), &Test::is_sample);
  std::vector<fs::path> programs = request_.solutions;
  append(programs, problem_.jury.answers.references);
  input::Vocabulary vocabulary = vocabulary_of(jury_, programs);
  input::Pool pool;
  for (const Test& test : tests) {
    const auto example = as_example(survey, test);
    if (example) pool.learn({*example, test.answer.text(), std::nullopt});
    if (example) vocabulary.add_sample(*example);
  }
  vocabulary_ = std::make_shared<const input::Vocabulary>(std::move(vocabulary));
  learner_.emplace(pool);
}

/// A package may tell its validators the bounds only by group. New inputs get the arguments of the
/// last group that is named, or else of the last of all, with a note that says so.
void InputSource::choose_validator_arguments() {
  const TestSet& stored = problem_.stored;
  if (stored.tests.empty()) return;
  arguments_.validators = stored.tests.back().arguments.validators;
  const auto differs = [this](const Test& test) {
    return !test.is_sample && test.arguments.validators != arguments_.validators;
  };
  if (std::ranges::none_of(stored.tests, differs)) return;
  const TestSet chosen = stored.only(request_.groups);
  if (chosen.tests.empty()) return;
  arguments_.validators = chosen.tests.back().arguments.validators;
  if (request_.groups.empty())
    notes_.push_back(
        {concat("the package's tests have different bounds; new inputs are validated with those of "
                "its last test, ",
                printable(chosen.tests.back().name))});
}

std::optional<std::uint64_t> InputSource::whole_count() const {
  if (!makes_inputs())
    return request_.given.size() + (problem_.stored.tests.empty() ? planned_.size() : 0);
  return request_.new_rounds ? std::optional(request_.given.size() + *request_.new_rounds)
                             : std::nullopt;
}

std::optional<std::uint64_t> InputSource::count() const {
  const auto [index, shards] = request_.shard;
  const auto whole = whole_count();
  return whole ? std::optional((*whole + shards - index) / shards) : std::nullopt;
}

std::uint64_t InputSource::given_in_shard() const {
  return (request_.given.size() + request_.shard.count - request_.shard.index) /
         request_.shard.count;
}

Round InputSource::round_at(std::uint64_t position) {
  const std::uint64_t in_whole_run = request_.shard.index + position * request_.shard.count;
  if (in_whole_run <= request_.given.size()) return request_.given[in_whole_run - 1];
  const std::uint64_t number = request_.rounds_before + in_whole_run - request_.given.size();
  return learner_ ? new_round(number, *learner_->pool_for(position - given_in_shard()))
                  : new_round(number);
}

void InputSource::learn(std::uint64_t position, const Round* round, Seconds time) {
  if (!learner_ || position < given_in_shard()) return;
  // Below this, differences are noise, and a run that ignores them can be repeated exactly.
  constexpr Seconds least_telling_time(0.08);
  input::Lesson lesson;
  if (round != nullptr) {
    const auto* const recipe = std::get_if<FromDescription>(&round->test.recipe);
    const bool is_full_size = recipe != nullptr && recipe->derivation == input::Derivation::drawn &&
                              recipe->style.size > 5000;
    // The clock steers the rounds of full size, so the others must not depend on them.
    const bool is_example = !is_full_size && round->test.input.size() <= input::longest_example;
    lesson = {is_example ? std::optional(round->test.input.text()) : std::nullopt,
              round->test.answer.text(),
              is_full_size ? std::optional(recipe->style) : std::nullopt};
    lesson.slowness = time < least_telling_time ? 0 : time.count();
  }
  learner_->learn(position - given_in_shard(), std::move(lesson));
}

/// Beside the usual rounds, a plan's tests come in their order, spread over the first half of each
/// thousand. Without those, its files come once and its other lines again and again.
const Test* InputSource::planned_for(std::uint64_t number) const {
  const std::uint64_t head = 2 * favoured_.size();
  if (head > 0 && (number <= head || number % 4 == 1))
    return &favoured_[(number <= head ? number : number / 4) % favoured_.size()];
  const std::uint64_t count = planned_.size();
  if (!usual_)
    return number <= count || generated_.empty()
               ? &planned_.at((number - 1) % count)
               : &generated_[(number - 1 - count) % generated_.size()];
  if (count == 0) return nullptr;
  const std::uint64_t period = std::max<std::uint64_t>(1, 500 / count);
  const std::uint64_t in_cycle = (number - 1) % std::max<std::uint64_t>(1000, 2 * count) + 1;
  return in_cycle % period == 0 && in_cycle / period <= count ? &planned_[in_cycle / period - 1]
                                                              : nullptr;
}

InputRecipe InputSource::usual_recipe(std::uint64_t number, const input::Pool& pool) const {
  const std::uint64_t seed = request_.first_seed + number;
  const InputSources& inputs = problem_.jury.inputs;
  if (request_.all_arguments) return FromGenerator{request_.all_arguments(number)};
  if (const auto* const generated = std::get_if<FromGenerator>(&usual_.value()))
    return FromGenerator{inputs.generator.value().seeded(generated->arguments, seed)};

  // The favoured rounds must not take the place of the tiniest ones.
  const std::uint64_t turn = number - std::min<std::uint64_t>(number - 1, 2 * favoured_.size());
  input::DrawRequest request = mix_.value().request(turn, seed, pool);
  request.vocabulary = vocabulary_;
  return request;
}

Round InputSource::new_round(std::uint64_t number, const input::Pool& pool) const {
  const Test* const line = planned_for(number);
  Round round{line != nullptr ? problem_.seeded(*line, request_.first_seed + number)
                              : Test{.name = "",
                                     .arguments = arguments_,
                                     .recipe = usual_recipe(number, pool),
                                     .group = request_.group},
              number};
  // What the description draws has been validated, and an exhaustive run makes only legal inputs.
  round.needs_validation = problem_.jury.inputs.validates_rounds && !round.test.is_described() &&
                           !request_.all_arguments;
  return round;
}

bool InputSource::has_further_seeds() const {
  return makes_inputs() && !request_.all_arguments;
}

}  // namespace maze::harness
