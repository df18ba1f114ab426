// The part of the Jury that makes and validates inputs.
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/input/generate/generator.hpp"
#include "harness/input/language/reader.hpp"
#include "harness/problem/jury.hpp"

namespace maze::harness {

input::SharedSurvey Jury::description_of(const Group& group) const {
  const std::string narrowing = join(sources().inputs.narrowing_of(group), " ");
  if (narrowing.empty()) return sources().inputs.description;
  const std::scoped_lock lock(descriptions_mutex_);
  input::SharedSurvey& narrowed = narrowed_[narrowing];
  try {
    if (!narrowed)
      narrowed =
          input::load_description(sources().inputs.description->description().text, narrowing);
  } catch (const InputError& error) {
    throw UsageError(concat("the bounds of the group ", group.name, ": ", error.what()));
  }
  return narrowed;
}

input::Refusals Jury::refusals() const {
  const std::scoped_lock lock(descriptions_mutex_);
  return refusals_;
}

std::optional<input::Coverage> Jury::draw(Runner& runner, Test& test, Rules rules,
                                          std::optional<Clock::time_point> deadline) const {
  auto& recipe = std::get<FromDescription>(test.recipe);
  const input::SharedSurvey description = description_of(test.group);
  if (!description) throw UsageError("this problem has no description; give one with --input");

  const input::Refusals before = refusals();
  const bool has_accepted_one = before.draws > before.by_validator || !recipe.examples.empty();
  // A style that the user wrote deserves more attempts than one of the kit's many.
  const bool is_users_style = rules == Rules::judge_data && !test.is_kits_choice;
  input::Retries retries(recipe.style, has_accepted_one ? 5000 : 500, is_users_style ? 16 : 2);
  struct OutOfTime {};
  Test candidate = test;
  std::optional<std::string> refusal;
  const auto accepts = [&](const std::string& text) {
    if (refusal && deadline && Clock::now() > *deadline) throw OutOfTime{};
    if (sources().inputs.validators.empty()) return true;
    candidate.input = Content(MemoryFile(text));
    // A validator may be slow on shapes that its author never used, so a large input that takes it
    // too long is drawn again.
    const bool is_large = text.size() > 100'000;
    refusal = ask_validators(
        runner, candidate, rules,
        is_large ? std::optional(std::max(sources().limits.cpu / 6, Seconds(10))) : std::nullopt);
    return !refusal;
  };
  const auto answer_to = [&](const std::string& text) -> std::optional<std::string> {
    const Test probe = test.with_input(text);
    try {
      const Content answer = answer_if_able(runner, probe, coverage_of(probe.input));
      return answer.exists() ? std::optional(answer.text()) : std::nullopt;
    } catch (const Unanswered&) {
      return std::nullopt;
    }
  };
  std::optional<input::Coverage> coverage;
  try {
    const std::optional<input::Drawn> drawn =
        input::draw(*description, recipe, retries, accepts, answer_to);
    if (!drawn)
      throw JuryFault(
          concat("the validator refused ", retries.refusals().by_validator,
                 " inputs in a row that the description allows: ", refusal.value_or("")));
    recipe = {drawn->style, drawn->derivation};
    test.input = Content(MemoryFile(drawn->text));
    if (description == sources().inputs.description) coverage = drawn->coverage;
  } catch (const OutOfTime&) {
    // What was refused until now still counts.
  }
  const std::scoped_lock lock(descriptions_mutex_);
  refusals_ += retries.refusals();
  return coverage;
}

std::optional<input::Coverage> Jury::make_input(Runner& runner, Test& test, Rules rules,
                                                std::optional<Clock::time_point> deadline) const {
  if (test.is_described()) return draw(runner, test, rules, deadline);
  const auto& [words, own_program, output_file] = std::get<FromGenerator>(test.recipe);
  const bool has_own = !own_program.empty();
  if (!has_own && !sources().inputs.generator) throw UsageError("this problem has no generator");
  const Program& generator =
      program(runner, has_own ? own_program : sources().inputs.generator->path, Role::generator);

  Command command = generator.command.with({words.begin() + (has_own ? 1 : 0), words.end()});
  command.files.output = output_file;
  const Execution execution = runner.run(command);
  if (execution.usage.exited_with(2))
    throw InputError("the generator refuses its arguments: " +
                     first_line(last_lines(execution.errors, 1)));
  test.input = printed_by(generator, execution);
  return std::nullopt;
}

std::optional<std::string> Jury::validate(Runner& runner, const Test& test, Rules rules) const {
  if (const input::SharedSurvey survey = description_of(test.group);
      survey && !sources().inputs.is_learnt) {
    if (auto violation = input::find_violation(survey->description(), test.input.text()))
      return violation;
  }
  return ask_validators(runner, test, rules);
}

std::optional<std::string> Jury::ask_validators(Runner& runner, const Test& test, Rules rules,
                                                std::optional<Seconds> patience) const {
  for (const JuryProgram& validator : sources().inputs.validators) {
    if (auto refusal = ask_validator(runner, validator, test, rules, patience)) return refusal;
  }
  return std::nullopt;
}

std::optional<std::string> Jury::ask_validator(Runner& runner, const JuryProgram& source,
                                               const Test& test, Rules rules,
                                               std::optional<Seconds> patience) const {
  const Program& validator = program(runner, source.path);
  const std::string name = printable(source.path.filename().string());
  Command command = validator.command.with(test.arguments.of_validator(source.path));
  if (rules == Rules::judge_data) command = command.with(sources().inputs.judge_data_arguments);
  command =
      command.with(sources().inputs.validator_bounds_of(test.group)).with(test.arguments.solution);
  // What a learnt description draws may be far from legal, and a validator may then never end.
  const bool is_guessed = sources().inputs.is_learnt && rules == Rules::any_input;
  if (is_guessed) patience = Seconds(1.5 + 2.0 * static_cast<double>(test.input.size()) / mebibyte);
  if (patience) command.limits.cpu = std::min(command.limits.cpu, *patience);
  const Execution execution = runner.run(command, test.input.file());
  const Usage& usage = execution.usage;
  const auto fault = find_limit_fault(execution, command.limits);
  if (fault && (is_guessed || (patience && fault->verdict == Verdict::time_limit)))
    return concat(name, ' ', fault->reason);
  if (fault) blame(validator, *fault);
  if (usage.ending == Ending::not_started)
    blame(validator, {Verdict::jury_error, describe_ending(usage)});
  if (usage.exited_with(kattis_yes) || (usage.succeeded() && source.protocol == Protocol::testlib))
    return std::nullopt;
  // Validators reject in every way there is, failed assertions included.
  const std::string message = validator.in_users_terms(message_of(execution));
  const std::string cause =
      first_line(validator.language->exception.find_in(message).value_or(message));
  return concat(cause.empty() ? describe_ending(usage) : cause, " (", name, ')');
}

}  // namespace maze::harness
