#include "harness/search/search_jury.hpp"

#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/input/guess/learning.hpp"
#include "harness/search/input_source.hpp"

namespace maze::harness {
namespace {

/// A few small tests, the longest first, since that fits the fewest layouts.
std::vector<Test> examples_among(std::vector<Test> tests) {
  constexpr std::size_t most_examples = 12;
  constexpr std::uint64_t longest_to_learn_from = 100'000;
  std::erase_if(tests, [](const Test& test) {
    return test.input.size() == 0 || test.input.size() > longest_to_learn_from;
  });
  prefer(tests, [](const Test& test) { return test.input.size() <= input::longest_example; });
  std::stable_partition(tests.begin(), tests.end(),
                        [](const Test& test) { return test.is_sample; });
  tests.resize(std::min(tests.size(), most_examples));
  std::ranges::stable_sort(tests, std::greater(),
                           [](const Test& test) { return test.input.size(); });
  return tests;
}

std::vector<std::string> inputs_of(const std::vector<Test>& tests) {
  std::vector<std::string> inputs;
  inputs.reserve(tests.size());
  for (const Test& test : tests) {
    // A pasted sample often lacks its last line feed.
    if (!inputs.emplace_back(test.input.text()).ends_with('\n')) inputs.back() += '\n';
  }
  return inputs;
}

LearntDescription learn_with(Runner& runner, const Jury& jury, const std::vector<Test>& examples,
                             const Test& model) {
  // A validator in Java takes minutes over all the questions.
  const auto deadline = Clock::now() + std::chrono::seconds(40);
  bool is_late = false;
  Progress progress("questions to the validator", 0);
  const Runner::WarmStarts warm(runner);
  const auto accepts = [&](const std::string& input) {
    progress.advance();
    is_late |= Clock::now() > deadline;
    return !is_late && !jury.validate(runner, model.with_input(input));
  };
  std::vector<fs::path> validators;
  for (const JuryProgram& validator : jury.sources().inputs.validators)
    validators.push_back(validator.path);
  LearntDescription learnt =
      learn_description(inputs_of(examples), accepts, vocabulary_of(jury, validators));
  if (is_late) learnt.shortfalls = {"the validator was too slow to be asked about every bound"};
  return learnt;
}

}  // namespace

SearchJury::SearchJury(Engine& engine, const Jury& own, const std::vector<Test>& tests)
    : own_(own) {
  const std::vector<Test> examples = examples_among(tests);
  const bool can_judge = own.can_answer() || !own.sources().answers.are_checked;
  if (own.sources().inputs.validators.empty() || examples.empty() || !can_judge ||
      InputSource(own, {.new_rounds = 1}).makes_inputs())
    return;
  Runner& runner = engine.workers.runner();
  // New inputs are validated as the last stored test is, whose bounds are usually the widest.
  const std::vector<Test>& stored = own.problem().stored.tests;
  Test model = examples.front();
  model.arguments = stored.empty() ? own.problem().arguments : stored.back().arguments;
  model.group = {};
  TestSet evidence{{}, examples};
  evidence.tests.push_back(model);
  const std::string entry =
      "descriptions/" + digest_of_tests(runner, own, evidence) + digest_of_new_inputs(runner, own);
  problem_ = own.problem();
  problem_.jury.inputs.is_learnt = true;
  FileTree files = engine.cache.fetch(entry).value_or(FileTree());
  if (files.empty()) {
    const LearntDescription learnt =
        learn_with(runner, Jury(engine.builder, problem_), examples, model);
    files = {{"text", {learnt.text}}, {"shortfalls", {join(learnt.shortfalls, ", and ")}}};
    engine.cache.store(entry, files);
  }
  if (files["text"].contents.empty()) {
    if (const auto why = own.validate(runner, model.with_input(inputs_of(examples).front())))
      doubts_.push_back(doubt(Doubt::Kind::validator,
                              concat("nothing was learnt, since a validator refuses the test ",
                                     printable(model.name), ": ", *why)));
    return;
  }
  problem_.jury.inputs.description = input::load_description(files["text"].contents);
  learnt_.emplace(engine.builder, problem_);
  if (const std::string& shortfalls = files["shortfalls"].contents; !shortfalls.empty())
    doubts_.push_back(
        doubt(Doubt::Kind::unreached_bounds,
              "the learnt description may stay far below the real bounds, since " + shortfalls,
              "correct it, and give it as --input"));
}

std::string SearchJury::learnt_line() const {
  if (!learnt_) return "";
  return concat(
      "New inputs come from a description that was learnt from the tests and the validators:\n  "
      "--input ",
      shell_command({problem_.jury.inputs.description->description().text}));
}

std::string advice_on_new_inputs(const Jury& jury, const std::vector<Test>& tests) {
  const std::vector<std::string> inputs = inputs_of(examples_among(tests));
  const std::vector<std::string> guesses = inputs.empty() ? inputs : guess_descriptions(inputs, 0);
  const std::string reference = jury.can_answer() ? "" : " and --reference";
  if (guesses.empty() || !survey_of_guess(guesses.front()))
    return concat("add --input", reference, " for new ones");
  return concat("for new ones, correct the bounds in this guess and add it",
                jury.can_answer() ? "" : ", with a --reference", ": --input ",
                shell_command({guesses.front()}));
}

}  // namespace maze::harness
