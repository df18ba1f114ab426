// The part of the Jury that answers inputs, and that holds its references against one another.
#include "common/json.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/problem/examination.hpp"
#include "harness/problem/jury.hpp"

namespace maze::harness {
namespace {

/// One more is what shows a lone mistake. Each further one slows every step of shrinking.
constexpr std::size_t most_second_opinions = 2;

[[noreturn]] void blame_for_input(const Program& reference, const Judgement& fault) try {
  blame(reference, fault);
} catch (const JuryFault& error) {
  throw Unanswered(error.what());
}

std::string name_of_reference(const fs::path& reference) {
  return printable(reference.filename().string());
}

bool agree_to_nine_digits(const Content& one, const Content& other) {
  return Comparison({"float_tolerance", "1e-9"}).judge(one.text(), other.text()).accepted();
}

/// Such a solution, as one in Python 2, says nothing about an input by crashing on it.
bool crashes_on_own_test(Runner& runner, const Problem& problem, const Program& solution) {
  for (const TestSet* const set : {&problem.stored, &problem.plan}) {
    for (const Test& test : set->tests) {
      if (test.input.exists())
        return !runner.run(solution.command.with(test.arguments.solution), test.input.file())
                    .usage.succeeded();
    }
  }
  return false;
}

}  // namespace

Content Jury::answer_if_able(Runner& runner, const Test& test, const input::Coverage& coverage,
                             Statistics* statistics) const {
  if (sources().holds_dialogue()) return answer(runner, test);
  if (!sources().answers.are_checked) return {};
  if (!sources().inputs.description || !has_reference()) return answer(runner, test, statistics);
  const InputSize size = input_size(*sources().inputs.description, coverage);
  const auto patience = reference_budget_.patience_for(size, sources().answers.patience);
  if (!patience) return {};
  const Program& reference = this->reference(runner);
  Command command = reference.command.with(test.arguments.solution);
  command.limits.cpu = *patience;
  const Execution execution = runner.run(command, test.input.file());
  auto fault = reference.find_fault(execution, command.limits);
  if (!fault) {
    reference_budget_.note_answer(size, execution.usage.cpu);
    return printed_by(reference, execution);
  }
  // A brute force may run out of time on a large input, or overflow a stack or a table there. On
  // any other, either it is broken or the input is illegal.
  if (fault->verdict == Verdict::runtime_error) {
    if (!reference_budget_.excuse_crash(size, fault->reason)) blame_for_input(reference, *fault);
    return {};
  }
  if (fault->verdict == Verdict::time_limit)
    fault->details += "If it is only slow, give it longer with --jury-time-limit.\n";
  if (size.is_tiny()) blame_for_input(reference, *fault);
  reference_budget_.note_failure(size, execution.usage.cpu, fault->reason);
  return {};
}

Content Jury::output_of(Runner& runner, const fs::path& reference, const Test& test) const {
  const Program& built = program(runner, reference, Role::reference);
  Command command = built.command.with(test.arguments.solution);
  command.limits.cpu = std::min(command.limits.cpu, test.answer_time.value_or(command.limits.cpu));
  const Execution execution = runner.run(command, test.input.file());
  if (const auto fault = built.find_fault(execution, command.limits))
    blame_for_input(built, *fault);
  return printed_by(built, execution);
}

Content Jury::answer_of_dialogue(Runner& runner, const Test& test) const {
  if (!sources().interactor() || sources().checkers().empty() || !has_reference())
    return Content("");
  Examination examination(runner, *this, test);
  const Program& reference = this->reference(runner);
  Transcript unused;
  const Conversation conversation = runner.converse(
      examination.pairing(reference.command.with(test.arguments.solution), Recording::none),
      unused);
  if (const auto fault = examination.find_fault(conversation, reference, reference.command.limits))
    blame(reference, *fault);
  return examination.interactors_file();
}

Content Jury::answer(Runner& runner, const Test& test, Statistics* statistics) const {
  if (!can_answer())
    throw UsageError(
        "this problem has no reference that can answer new inputs; give one with --reference");
  if (sources().holds_dialogue()) return answer_of_dialogue(runner, test);
  if (!has_reference()) return Content("");
  const fs::path& reference = sources().answers.references.front();
  if (statistics == nullptr || sources().answers.statistics_option.empty())
    return output_of(runner, reference, test);
  const MemoryFile report;
  Test counted = test;
  append(counted.arguments.solution, {sources().answers.statistics_option, report.path()});
  Content answer = output_of(runner, reference, counted);
  try {
    *statistics = parse_json(report.contents());
  } catch (const Json::exception&) {
    throw JuryFault(printable(reference.string()) + " wrote no statistics that can be read");
  }
  return answer;
}

bool Jury::compiles(Runner& runner, const fs::path& reference) const try {
  program(runner, reference, Role::reference);
  return true;
} catch (const JuryFault&) {
  return false;
}

std::optional<Diagnosis> Jury::find_bug(Runner& runner, const fs::path& reference,
                                        const Test& test) const {
  const Program& built = program(runner, reference, Role::reference);
  if (contains(built.warnings, "-Wformat") && contains(built.source_text(), "%I64"))
    return Diagnosis{"on Linux, %I64d reads or prints only 32 bits; use %lld"};
  std::unique_lock lock(checking_mutex_);
  if (!checking_builds_.contains(reference))
    checking_builds_[reference] =
        build_with_checks(runner, builder_, built, build_options(Role::reference));
  const std::optional<Program>& checking = checking_builds_[reference];
  lock.unlock();
  if (!checking) return std::nullopt;
  const Execution execution =
      runner.run(checking->command.with(test.arguments.solution), test.input.file());
  if (auto bug = find_checked_bug(*checking, execution)) return bug;
  if (checking->find_fault(execution, checking->command.limits) || !sources().compares_tokens() ||
      check(runner, test, printed_by(*checking, execution)).accepted())
    return std::nullopt;
  return Diagnosis{"a build with checks gives another answer; look for memory that is never set"};
}

void Jury::require_defined_answer(Runner& runner, const Test& test) const {
  const std::vector<fs::path>& references = sources().answers.references;
  if (references.empty() || sources().holds_dialogue()) return;
  const auto bug = find_bug(runner, references.front(), test);
  const auto confirms = [&](const fs::path& other) {
    try {
      return check(runner, test, output_of(runner, other, test)).accepted() &&
             !find_bug(runner, other, test);
    } catch (const JuryFault&) {
      return false;
    }
  };
  if (!bug || std::any_of(references.begin() + 1, references.end(), confirms)) return;
  throw JuryFault(concat("the reference ", printable(shown_path(references.front())),
                         " has a bug, so its answer cannot be trusted: ", bug->text()));
}

SecondOpinion Jury::second_opinion(Runner& runner, const Test& test, const fs::path& solution,
                                   const Content& output) const {
  const std::vector<fs::path>& references = sources().answers.references;
  SecondOpinion opinion;
  for (std::size_t i = 1; i < references.size(); ++i) {
    if (opinion.confirming.size() == most_second_opinions) break;
    if (real_path(references[i]) == real_path(solution) || !compiles(runner, references[i]))
      continue;
    const Program& other = program(runner, references[i], Role::reference);
    Command command = other.command.with(test.arguments.solution);
    command.limits.cpu = std::max(sources().answers.patience, problem().limits.cpu);
    const Execution execution = runner.run(command, test.input.file());
    const auto fault = other.find_fault(execution, command.limits);
    if (fault &&
        (fault->verdict != Verdict::runtime_error || crashes_on_own_test(runner, problem(), other)))
      continue;
    Test answered = test;
    if (!fault) answered.answer = printed_by(other, execution);
    const Judgement judgement = fault ? *fault : check(runner, test, answered.answer);
    if (judgement.is_refusal()) {
      opinion.dispute =
          concat("the accepted solutions ", name_of_reference(references.front()), " and ",
                 name_of_reference(references[i]), " disagree: ", judgement.reason);
      break;
    }
    opinion.confirming.push_back(references[i]);
    opinion.accepts_output = output.exists() && check(runner, answered, output).accepted();
    if (opinion.accepts_output) break;
  }
  return opinion;
}

Content Jury::verified_answer(Runner& runner, const Test& test) const {
  Test answered = test;
  answered.answer = answer(runner, test);
  if (sources().holds_dialogue() || !has_reference()) return answered.answer;
  require_defined_answer(runner, answered);
  const std::vector<fs::path>& references = sources().answers.references;
  const auto compiling_after = [&](auto reference) {
    return std::find_if(reference + 1, references.end(),
                        [&](const fs::path& each) { return compiles(runner, each); });
  };
  const auto second = compiling_after(references.begin());
  const fs::path& confirming = second != references.end() ? *second : references.front();
  Content output = output_of(runner, confirming, test);
  if (const Judgement judgement = check(runner, answered, output); !judgement.accepted()) {
    throw JuryFault(concat("the checker rejects the answer of ", shown_path(confirming),
                           " against that of ", shown_path(references.front()), ": ",
                           judgement.reason));
  }
  // A jury may file a solution that is off by nearly the whole tolerance. Against its answers, a
  // right output could fail, so two that agree closely outvote it.
  if (second == references.end() || !contains(output.text(), ".") ||
      agree_to_nine_digits(output, answered.answer))
    return answered.answer;
  std::vector<Content> outputs = {answered.answer, output};
  for (auto next = compiling_after(second); next != references.end();
       next = compiling_after(next)) {
    output = output_of(runner, *next, test);
    for (const Content& earlier : outputs) {
      if (agree_to_nine_digits(output, earlier)) return earlier;
    }
    outputs.push_back(output);
  }
  return answered.answer;
}

}  // namespace maze::harness
