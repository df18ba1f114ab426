// Tests a jury: with its package's own tests, and with damaged copies of its data.
#include "harness/testset/audit.hpp"

#include <array>
#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

struct JuryOutcome {
  enum class Kind { passed, failed, undecided };

  Kind kind = Kind::passed;
  std::string reason = {};
};

/// What BAPCtools asks of every answer file, besides its validators.
bool has_tidy_layout(const std::string& text) {
  const auto is_plain = [](char letter) {
    return letter == '\n' || (letter >= ' ' && letter <= '~');
  };
  return text.ends_with('\n') && text.find_first_of(" \n") != 0 &&
         std::ranges::all_of(text, is_plain) &&
         std::ranges::none_of(std::array{"  ", " \n", "\n ", "\n\n"},
                              [&text](const char* pair) { return contains(text, pair); });
}

class JuryTesting {
 public:
  JuryTesting(Engine& engine, const Jury& jury) : engine_(engine), jury_(jury) {}

  JuryOutcome run(Runner& runner, const JuryTest& each) const {
    using enum JuryOutcome::Kind;
    const Test& test = each.test;
    const auto refusal =
        each.validates_input ? jury_.validate(runner, test, Rules::judge_data) : std::nullopt;
    if (each.kind == JuryTest::Kind::invalid_input) {
      if (refusal) return {};
      if (jury_.sources().inputs.skipped_validators > 0)
        return {undecided, "a validator that was skipped may refuse it"};
      return {failed, "the input must be refused, but every validator accepts it"};
    }
    if (refusal) return {failed, "its input must be valid, but: " + *refusal};
    if (each.kind == JuryTest::Kind::valid_input) return {};
    if (!test.answer.exists()) return {failed, "it has no .ans file"};
    if (jury_.sources().holds_dialogue())
      return {undecided, "an output means nothing without its dialogue"};
    if (each.kind == JuryTest::Kind::invalid_answer) return try_answer(runner, test);
    if (!each.output.exists()) return {failed, "it has no .out file"};
    const Judgement judgement = jury_.check(runner, test, each.output);
    if (each.kind == JuryTest::Kind::jury_fault)
      return {failed, "the checker must report a jury fault, but it gives a verdict"};
    if (each.kind == JuryTest::Kind::invalid_output)
      return judgement.accepted()
                 ? JuryOutcome{failed, "the output must be refused, but it is accepted"}
                 : JuryOutcome{};
    return judgement.accepted()
               ? JuryOutcome{}
               : JuryOutcome{failed, "the output must be accepted, but: " + judgement.reason};
  }

 private:
  JuryOutcome try_answer(Runner& runner, const Test& test) const {
    if (!has_tidy_layout(test.answer.text()) || !jury_.check(runner, test, test.answer).accepted())
      return {};
    bool has_skipped = false;
    const MemoryFile input = test.input.file();
    for (const fs::path& source : jury_.problem().answer_validators) {
      if (engine_.builder.find_obstacle(source, {.is_jury_program = true})) {
        has_skipped = true;
        continue;
      }
      const Command command =
          jury_.program(runner, source).command.with({input.path()}).with(test.arguments.checker);
      if (!runner.run(command, test.answer.file()).usage.exited_with(kattis_yes)) return {};
    }
    if (has_skipped)
      return {JuryOutcome::Kind::undecided, "an answer validator that was skipped may refuse it"};
    return {JuryOutcome::Kind::failed, "the answer must be refused, but it is accepted"};
  }

  Engine& engine_;
  const Jury& jury_;
};

}  // namespace

JuryTestResults run_jury_tests(Engine& engine, const Jury& jury) {
  const std::vector<JuryTest>& tests = jury.problem().jury_tests;
  std::vector<JuryOutcome> outcomes(tests.size());
  engine.workers.for_each(tests.size(), [&](std::uint64_t index, Runner& runner) {
    try {
      outcomes[index] = JuryTesting(engine, jury).run(runner, tests[index]);
    } catch (const JuryFault& fault) {
      if (tests[index].kind != JuryTest::Kind::jury_fault)
        outcomes[index] = {JuryOutcome::Kind::failed, first_line(fault.what())};
    }
    return true;
  });
  JuryTestResults results;
  std::map<std::string, Arguments> undecided;  // By the reason.
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const auto& [kind, reason] = outcomes[i];
    if (kind == JuryOutcome::Kind::passed) ++results.passed;
    if (kind == JuryOutcome::Kind::failed)
      results.failures.emplace_back(tests[i].test.name, reason);
    if (kind == JuryOutcome::Kind::undecided)
      undecided[reason].push_back(printable(tests[i].test.name));
  }
  for (const auto& [reason, names] : undecided)
    results.notes.push_back(doubt(
        Doubt::Kind::validator,
        concat(names.front(), names.size() > 1 ? concat(" and ", names.size() - 1, " more") : "",
               " could not be decided: ", reason)));
  return results;
}

}  // namespace maze::harness
