#include "harness/stress/weighing.hpp"

#include <fmt/format.h>

#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/search/search_jury.hpp"
#include "harness/stress/saved_failure.hpp"

namespace maze::harness {
namespace {

constexpr std::uint64_t fewest_telling_rounds = 20;

Notes doubt_generator(Runner& runner, const Jury& jury, const Evidence& evidence,
                      const Options& options) {
  if (evidence.new_rounds > 1 && !evidence.inputs_differ)
    return {doubt(Doubt::Kind::generator, "the generator's inputs were all the same",
                  "have it use its seed, which is its last argument")};
  if (!evidence.one_input || !options.has("generator") || !evidence.one_input->first.is_generated())
    return {};
  auto [again, hash] = *evidence.one_input;
  jury.make_input(runner, again);
  if (std::hash<std::string>()(again.input.text()) == hash) return {};
  return {
      doubt(Doubt::Kind::generator,
            "the generator gave two inputs for one seed, so its rounds cannot be repeated; if it "
            "is seeded from the clock, many were also the same",
            "its seed is its last argument")};
}

/// A bug may need size, such as an array that is too short, or a sum that overflows.
Notes doubt_sizes(const Jury& jury, const Evidence& evidence) {
  const ComparedSizes sizes = jury.reference_budget().report();
  Arguments uncompared;
  for (const auto& [name, tried] : sizes.tried) {
    const std::int64_t compared = sizes.compared.contains(name) ? sizes.compared.at(name) : 0;
    if (evidence.unchecked > 0 && compared < tried / 2)
      uncompared.push_back(concat(name, " above ", with_commas(compared)));
  }
  if (!uncompared.empty()) {
    Note note = doubt(Doubt::Kind::unchecked_answers,
                      "no answer was compared for " + join(uncompared, ", or "),
                      "give a faster reference, or a longer --jury-time-limit");
    note.doubt->place = uncompared.front();
    return {note};
  }
  const std::vector<std::int64_t>& longest = evidence.longest_lists;
  const auto large = std::ranges::count_if(
      longest, [&longest](std::int64_t length) { return length >= longest.front() / 2; });
  if (evidence.new_rounds == 0 || large == std::ssize(longest)) return {};
  return {doubt(Doubt::Kind::few_large_inputs,
                concat("only ", counted(large, "round"), " had even half the largest size"),
                "run more rounds")};
}

}  // namespace

EvidenceReport weigh_rounds(const Jury& jury, const Evidence& evidence, const Options& options,
                            const std::vector<Test>& given) {
  const input::SharedSurvey& description = jury.sources().inputs.description;
  EvidenceReport report = weigh_evidence(
      jury, evidence.answers,
      description
          ? "add samples with other answers to --tests, or narrow the description to where they are"
          : "have the generator aim at other answers");
  if (description && !options.has_any("replay groups"))
    report.add_unreached(evidence.coverage.unreached(*description), "round",
                         "run more rounds, add such an input to --tests, or correct the bound");

  const std::uint64_t compared = evidence.passed - evidence.unchecked;
  using enum Doubt::Kind;
  if (evidence.passed < fewest_telling_rounds) {
    report.doubts.insert(report.doubts.begin(),
                         doubt(few_inputs,
                               concat("only ", counted(evidence.passed, "input"),
                                      evidence.passed == 1 ? " was" : " were", " tried"),
                               evidence.new_rounds > 0 || jury.refusals().draws > 0
                                   ? "run more rounds, or allow more time"
                                   : advice_on_new_inputs(jury, given)));
  } else if (compared < fewest_telling_rounds && jury.sources().answers.are_checked) {
    report.doubts.push_back(doubt(unchecked_answers,
                                  "the reference answered only " + counted(compared, "input"),
                                  "give a faster one, or a longer --jury-time-limit"));
  }
  if (compared >= fewest_telling_rounds) append(report.doubts, doubt_sizes(jury, evidence));
  if (compared == 0 && !jury.sources().answers.are_checked)
    report.doubts.push_back(doubt(unchecked_answers,
                                  "no answer was checked, so a wrong one would pass",
                                  "give a --reference"));
  return report;
}

Doubt doubt_hidden_bug(const Diagnosis& bug, const std::string& origin) {
  const std::string place = bug.place();
  return {Doubt::Kind::undefined_behaviour,
          concat("a build with checks finds a bug that did not show here",
                 origin.empty() ? "" : ", in ", origin, ": ", place, place.empty() ? "" : ": ",
                 bug.cause),
          bug.source_line.empty() ? "" : "mend the line " + bug.source_line, place};
}

Notes doubt_time(const Round& slowest) {
  // Judges' machines, and two runs on one, differ by more than the rest of the limit.
  constexpr double safe_share = 0.7;
  const Result& result = slowest.result;
  if (result.usage.cpu <= safe_share * result.time_limit) return {};
  return {doubt(Doubt::Kind::near_time_limit,
                fmt::format("it took {} of {:g} s, so another input or machine may give TLE",
                            format_time(result.usage), result.time_limit.count()))};
}

Notes doubt_set_aside(const Evidence& evidence) {
  if (evidence.set_aside == 0) return {};
  const Round& round = evidence.shortest_set_aside;
  const std::string input = round.test.input.text();
  std::string saved;
  try {
    saved = concat(", saved as ", save_doubtful_input(input).string());
  } catch (const std::system_error&) {
    // The report still shows it.
  }
  return {
      doubt(Doubt::Kind::unanswered_inputs,
            concat(counted(evidence.set_aside, "input"), evidence.set_aside == 1 ? " was" : " were",
                   " set aside, since ", jury_error(round.set_aside).reason, "; the shortest is ",
                   excerpt(input), saved),
            "if the statement forbids it, add that rule to the description or a validator")};
}

Notes doubt_failure(const Jury& jury, const Counterexample& example, bool was_saved) {
  const Verdict verdict = example.smallest_legal().result.judgement.verdict;
  Notes doubts = jury.problem().doubts_of(verdict);
  if (example.rerun_verdict)
    doubts.push_back(doubt(
        Doubt::Kind::flaky,
        concat("the failure is flaky: the same input then gave ", code_of(*example.rerun_verdict)),
        "look for uninitialised memory (try --sanitize), randomness, or a run close to a limit"));
  if (const Round& round = example.smallest_legal(); round.is_answer_new) {
    WrapAround wrapping;
    wrapping.add(round.test.input.text(), round.test.answer.text());
    append(doubts, doubt_wrapping(wrapping));
  }
  const InputSources& inputs = jury.sources().inputs;
  const bool is_kits_input =
      was_saved || example.original.test.is_described() ||
      example.smallest_legal().test.input.text() != example.original.test.input.text();
  if (inputs.description && (inputs.validators.empty() || inputs.skipped_validators > 0) &&
      verdict != Verdict::jury_error && is_kits_input)
    doubts.push_back(
        doubt(Doubt::Kind::rests_on_description, "this input is only as legal as the description",
              "if the statement forbids it, add that rule there, or give a --validator"));
  return doubts;
}

void doubt_macros(const StressOptions& options, Judgement& judgement) {
  const fs::path reference = options.common.path("reference").value_or("");
  if (!fs::is_regular_file(reference)) return;
  for (const std::string& flag : options.common.compiler_flags()) {
    if (!flag.starts_with("-D")) continue;
    const std::string macro = flag.substr(2, flag.find('=') - 2);
    const auto tests_it = [&macro](std::string_view line) {
      return trimmed(line).starts_with('#') && contains(line, "if") &&
             has_item(split(line, " \t\r()!&|"), macro);
    };
    const std::string source = read_file(reference);
    if (std::ranges::any_of(split(source, "\n"), tests_it))
      judgement.reason += concat("; the reference tests the macro ", printable(macro),
                                 " too, but --flags defines it only for the solution");
  }
}

Notes doubt_pass(Runner& runner, const Jury& jury, const Evidence& evidence,
                 const Options& options) {
  const input::Refusals refusals = jury.refusals();
  const bool has_refused_all =
      refusals.draws > 0 && refusals.draws == refusals.by_validator && evidence.new_rounds == 0;
  if (evidence.passed == 0 || has_refused_all)
    throw JuryFault(
        concat("no round was played in the time, since the validator refused all ",
               with_commas(refusals.by_validator),
               " draws; put more of its rules into the description, or give samples with --tests"));
  const auto test_at = [&](std::size_t index) {
    return prepare_round(runner, jury, evidence.first_rounds.at(index)).test;
  };
  if (jury.sources().compares_tokens() && evidence.answers.are_all_empty()) {
    jury.require_no_answer_file(runner, test_at(0));
    // One input, which the user chose, may well have an empty answer.
    if (!options.has("replay"))
      throw JuryFault(
          "every answer was empty, so nothing was compared; check that the reference prints its "
          "answer");
  }
  Notes notes = doubt_generator(runner, jury, evidence, options);
  if (evidence.failed_when_forked)
    notes.push_back(doubt(Doubt::Kind::flaky, "one run failed, and the same input then passed",
                          "look for randomness, or for reliance on the order of a set"));
  // The first rounds are the smallest, and so the quickest to make again.
  const std::size_t count = std::min<std::size_t>(evidence.first_rounds.size(), 12);
  append(notes,
         jury.doubt_checker(runner, count, [&](std::size_t i) { return test_at(count - 1 - i); }));
  return notes;
}

}  // namespace maze::harness
