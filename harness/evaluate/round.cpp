#include "harness/evaluate/round.hpp"

#include "common/text.hpp"

namespace maze::harness {
namespace {

/// Full points if there is no reference. Throws JuryFault if it is rejected.
Judgement judge_reference(Runner& runner, const Jury& jury, const Test& test) {
  if (!jury.has_reference()) return {};
  const Program& reference = jury.reference(runner);
  Judgement judgement = evaluate(runner, jury, {reference}, test).judgement;
  if (judgement.is_refusal()) blame(reference, judgement);
  return judgement;
}

void compare_scores(const Jury& jury, const Judgement& reference, Judgement& judgement) {
  const auto earned = [](const Judgement& each) {
    return each.points.value_or(each.share.value_or(1));
  };
  if (judgement.points.has_value() != reference.points.has_value()) return;
  const double shortfall = earned(reference) - earned(judgement);
  const bool is_reversed = judgement.points && jury.sources().points.lower_is_better;
  if ((is_reversed ? -shortfall : shortfall) < 1e-6) return;
  judgement.verdict = Verdict::wrong_answer;
  judgement.reason +=
      concat(", where the reference earns ", reference.reason.empty() ? "all" : reference.reason);
}

void confirm_failure(Runner& runner, const Trial& trial, Round& round) {
  const Jury& jury = trial.jury;
  Test& test = round.test;
  const Verdict verdict = round.result.judgement.verdict;
  // A crash needs no answer, but shrinking must not end on an input that the reference rejects.
  constexpr std::uint64_t quickly_answered_bytes = 200;
  if (!trial.compares && test.input.size() <= quickly_answered_bytes)
    test.answer = jury.answer_if_able(runner, test, round.coverage);
  if (!test.answer.exists()) return;
  const bool was_compared =
      verdict == Verdict::wrong_answer || verdict == Verdict::presentation_error;
  if (was_compared) {
    if (test.answer.size() == 0) jury.require_no_answer_file(runner, test);
    jury.require_accepted_answer(runner, test);
    jury.require_defined_answer(runner, test);
  }
  SecondOpinion opinion = jury.second_opinion(runner, test, trial.solution.program.source,
                                              was_compared ? round.result.output : Content());
  round.confirming = std::move(opinion.confirming);
  round.set_aside = std::move(opinion.dispute);
  if (opinion.accepts_output || !round.set_aside.empty()) round.result.judgement = {};
}

/// A drawn input on which the checker refuses the reference's own answer may well have none.
void set_aside_if_unanswered(Runner& runner, const Jury& jury, Round& round) try {
  if (round.number > 0 && round.test.is_described() && round.has_answer &&
      !jury.sources().holds_dialogue())
    jury.require_accepted_answer(runner, round.test);
} catch (const JuryFault& fault) {
  round.set_aside = fault.what();
  round.result.judgement = {};
}

}  // namespace

Round give_input(Runner& runner, const Jury& jury, Round round,
                 std::optional<Clock::time_point> deadline) {
  Test& test = round.test;
  try {
    const auto coverage = test.input.exists()
                              ? std::nullopt
                              : jury.make_input(runner, test, Rules::any_input, deadline);
    if (!test.input.exists()) return round;
    round.coverage = coverage ? *coverage : jury.coverage_of(test.input);
    if (const input::SharedSurvey& survey = jury.sources().inputs.description)
      round.longest_list = input_size(*survey, round.coverage).longest_list;
    if (const auto why = round.needs_validation ? jury.validate(runner, test) : std::nullopt)
      throw JuryFault("the input is invalid: " + *why);
    round.is_answer_new = !test.answer.exists();
    round.has_answer = test.answer.exists();
  } catch (const JuryFault& fault) {
    round.result.judgement = jury_error(fault.what());
  } catch (const InputError& refusal) {
    round.result.judgement = jury_error(refusal.what());
  }
  return round;
}

Round give_answer(Runner& runner, const Jury& jury, Round round) {
  Test& test = round.test;
  if (!round.is_answer_new) return round;
  try {
    test.answer = jury.answer_if_able(runner, test, round.coverage, &round.statistics);
    round.has_answer = test.answer.exists();
  } catch (const Unanswered& fault) {
    round.has_answer = false;
    if (round.number > 0) round.set_aside = fault.what();
    if (round.number == 0) round.result.judgement = jury_error(fault.what());
  } catch (const JuryFault& fault) {
    round.result.judgement = jury_error(fault.what());
  } catch (const InputError& refusal) {
    round.result.judgement = jury_error(refusal.what());
  }
  return round;
}

Round to_confirm(Round round) {
  if (round.is_answer_new) round.test.answer = {};
  return {std::move(round.test), round.number, round.needs_validation};
}

Round Trial::judge(Runner& runner, Round round) const {
  Judgement& judgement = round.result.judgement;
  if (judgement.verdict == Verdict::jury_error || !round.set_aside.empty()) return round;
  const Test& test = round.test;
  try {
    round.result = evaluate(runner, jury, solution, test);
    const Verdict verdict = judgement.verdict;
    if (judgement.accepted()) {
      if (judgement.points || judgement.share.value_or(1) < 1)
        compare_scores(jury, judge_reference(runner, jury, test), judgement);
    } else if (round.is_answer_new && jury.sources().holds_dialogue()) {
      if (verdict != Verdict::jury_error) judge_reference(runner, jury, test);
    } else if (round.is_answer_new && verdict != Verdict::jury_error) {
      confirm_failure(runner, *this, round);
    }
  } catch (const JuryFault& fault) {
    judgement = jury_error(fault.what());
  } catch (const InputError& refusal) {
    judgement = jury_error(refusal.what());
  }
  if (judgement.verdict == Verdict::jury_error) set_aside_if_unanswered(runner, jury, round);
  return round;
}

}  // namespace maze::harness
