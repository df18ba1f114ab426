#include "harness/judge/examples.hpp"

#include <algorithm>

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/run/interrupt.hpp"
#include "harness/search/search.hpp"
#include "harness/search/search_jury.hpp"

namespace maze::harness {
namespace {

std::string digest_of_tokens(const std::string& input) {
  std::string tokens;
  for (const std::string_view token : split(input, whitespace)) (tokens += token) += ' ';
  return sha256(tokens);
}

/// Keeps secret tests off the students' pages. All tests but the samples are secret.
class Secrets {
 public:
  explicit Secrets(const std::vector<Test>& tests) {
    for (const Test& test : tests) {
      if (!test.is_sample) digests_.insert(digest_of_tokens(test.input.text()));
    }
    // Scored packages repeat their samples among the secret tests.
    for (const Test& test : tests) {
      if (test.is_sample) digests_.erase(digest_of_tokens(test.input.text()));
    }
  }

  /// Whether `input` is a secret test, apart from its blanks.
  [[nodiscard]] bool holds(const std::string& input) const {
    return digests_.contains(digest_of_tokens(input));
  }

 private:
  std::set<std::string> digests_;
};

/// Whether `shrunk` still has a part of the `secret` that it came from, which could be recognised.
bool shows_part_of(const std::string& shrunk, const std::string& secret) {
  // Anything this short occurs in many inputs by chance.
  constexpr std::size_t trivial_bytes = 24;
  // The first line may be a count of cases, which shrinking has changed.
  const std::string_view body = std::string_view(shrunk).substr(shrunk.find('\n') + 1);
  if (body.size() > trivial_bytes && contains(secret, body)) return true;
  std::size_t shared_bytes = 0;
  for (const std::string_view token : split(shrunk, whitespace)) {
    const std::size_t symbols = std::set(token.begin(), token.end()).size();
    if (token.size() < 6 || symbols < 2 || !contains(secret, token)) continue;
    // One long number or word can be recognised. A grid's row, of few symbols, only among others.
    shared_bytes += symbols > 4 ? trivial_bytes + 1 : token.size();
  }
  return shared_bytes > trivial_bytes;
}

constexpr std::uint64_t largest_example = 16 * mebibyte;
constexpr std::uint64_t most_new_inputs = 5000;

/// One mistake may show as any of WA, PE and RE, but a limit is another matter.
Verdict symptom_of(const Judgement& judgement) {
  const bool is_wrong = judgement.verdict == Verdict::presentation_error ||
                        judgement.verdict == Verdict::runtime_error ||
                        (judgement.accepted() && judgement.share.value_or(1) < 1);
  return is_wrong ? Verdict::wrong_answer : judgement.verdict;
}

/// The example that a row waits for, and how far the search for it has come.
struct Wanted {
  Entrant* row;
  std::vector<std::size_t> failed_tests = {};  // A sample first, and then the shortest.
  std::set<Verdict> symptoms = {};             // At first only that of the row's verdict.
  std::set<Verdict> all_symptoms = {};
  std::uint64_t inputs_tried = 0;  // Of the new ones.
  std::size_t classmates_tried = 0;
  bool has_tried_tests = false;
  bool has_met_jury_fault = false;
  std::optional<Test> half_shrunk =
      std::nullopt;  // Its example, if there was no time to finish that.

  [[nodiscard]] bool is_met_by(const Round& round) const {
    return !round.result.judgement.accepted() &&
           symptoms.contains(symptom_of(round.result.judgement));
  }
};

Wanted wanted_for(Entrant& row, const std::vector<Test>& tests) {
  Wanted wanted{&row};
  const auto symptom = [&row](std::size_t test) {
    return symptom_of(row.submission.results[test].value_or(Result{}).judgement);
  };
  for (std::size_t test = 0; test < row.submission.results.size(); ++test) {
    if (symptom(test) == Verdict::accepted || symptom(test) == Verdict::jury_error) continue;
    wanted.failed_tests.push_back(test);
    wanted.all_symptoms.insert(symptom(test));
    if (wanted.symptoms.empty()) wanted.symptoms = wanted.all_symptoms;
  }
  std::ranges::stable_sort(wanted.failed_tests, {}, [&](std::size_t test) {
    return std::tuple(!tests[test].is_sample, !wanted.symptoms.contains(symptom(test)),
                      tests[test].input.size());
  });
  return wanted;
}

/// The samples, if there are any. Learning takes only bounds and rules from the others.
std::vector<Test> public_tests(std::vector<Test> tests) {
  prefer(tests, [](const Test& test) { return test.is_sample; });
  return tests;
}

class Searcher {
 public:
  Searcher(Engine& engine, const ExampleSearch& search)
      : engine_(engine),
        search_(search),
        search_jury_(engine, search.grading.jury, public_tests(search.grading.set.tests)),
        jury_(search_jury_.get()),
        tests_(search.grading.set.tests),
        secrets_(tests_),
        makes_inputs_(jury_.can_answer() && InputSource(jury_, new_inputs()).makes_inputs()) {}

  /// Looks for `time`, and may take as long again to shrink what it finds.
  void pursue(Wanted& wanted, Seconds time) {
    const Solution solution{engine_.builder.build(engine_.workers.runner(),
                                                  wanted.row->submission.path, search_.build)};
    if (const std::optional<Test> start = std::exchange(wanted.half_shrunk, std::nullopt)) {
      // Some failures need a large input, and would take all the time that is left.
      const Seconds more = std::min(time, Seconds(15));
      if (const auto smaller = look(wanted, solution, {{{*start}}}, more, more).example)
        conclude(wanted, {jury_, solution}, *smaller, nullptr);
      return;
    }
    const auto deadline = Clock::now() + time;
    const Test& failed = tests_[wanted.failed_tests.front()];
    const bool is_first_try = !std::exchange(wanted.has_tried_tests, true);
    if (!is_first_try) wanted.symptoms = wanted.all_symptoms;

    // What a classmate's program fails has been shrunk already, and needs less time for that.
    Finding finding = look(wanted, solution, classmates_inputs(wanted), time / 2, time / 3);
    if (!finding.example && is_first_try && failed.is_sample)
      finding = look(wanted, solution, {{{failed}}}, time, time);
    if (!finding.example && makes_inputs_) {
      InputRequest inputs = new_inputs(wanted.inputs_tried);
      inputs.solutions = {solution.program.source};
      for (const std::size_t test : wanted.failed_tests)
        inputs.favoured.push_back(tests_[test].shown_name());
      finding = look(wanted, solution, inputs, deadline - Clock::now(), time);
      wanted.inputs_tried += finding.evidence.passed;
    }
    const bool is_from_secret = !finding.example && is_first_try && jury_.can_answer();
    if (is_from_secret) finding = look(wanted, solution, {{{failed}}}, time, time, true);
    if (finding.example)
      conclude(wanted, {jury_, solution}, *finding.example, is_from_secret ? &failed : nullptr);
  }

  [[nodiscard]] bool could_go_on(const Wanted& wanted) const {
    const bool has_new_inputs =
        makes_inputs_ && !wanted.has_met_jury_fault && wanted.inputs_tried < most_new_inputs;
    if (wanted.half_shrunk) return true;
    return !wanted.row->shown.example &&
           (!wanted.has_tried_tests || has_new_inputs || wanted.classmates_tried < found_.size());
  }

  [[nodiscard]] std::string why_none(const Wanted& wanted) const {
    if (!wanted.has_tried_tests)
      return "The time for the class's search ran out before it reached your program.";
    if (!jury_.can_answer())
      return "This problem has no reference solution, so no new input could be answered, and the "
             "tests that your program fails are secret.";
    if (!makes_inputs_)
      return "This problem has no generator or description to make new inputs, and the test that "
             "your program fails stays recognisable when it is made smaller.";
    if (wanted.has_met_jury_fault)
      return "The judge's own programs failed on new inputs, which is not your fault.";
    return concat(
        "Your program was tried on ", counted(wanted.inputs_tried, "new input"),
        " in the time that there was, and failed none in the way that it fails the secret test.");
  }

 private:
  /// Far from the seeds that people choose for their sets.
  static constexpr std::uint64_t first_seed = 715'000'000;

  [[nodiscard]] InputRequest new_inputs(std::uint64_t tried = 0) const {
    return {.new_rounds = most_new_inputs - tried,
            .first_seed = first_seed,
            .rounds_before = tried,
            .pace = input::Pace::hurried,
            .groups = search_.groups};
  }

  /// Those that this row has not been tried on, the shortest first.
  InputRequest classmates_inputs(Wanted& wanted) const {
    InputRequest inputs;
    while (wanted.classmates_tried < found_.size())
      inputs.given.push_back({found_[wanted.classmates_tried++]});
    std::ranges::stable_sort(inputs.given, {},
                             [](const Round& round) { return round.test.input.size(); });
    return inputs;
  }

  /// The example is shrunk to no secret test, and starts from one only if `may_be_secret`.
  Finding look(Wanted& wanted, const Solution& solution, const InputRequest& inputs, Seconds time,
               Seconds shrink_time, bool may_be_secret = false) {
    const auto is_wanted = [&](Runner& /*runner*/, const Round& round) {
      return wanted.is_met_by(round) &&
             (may_be_secret || (round.test.input.size() <= largest_example &&
                                !secrets_.holds(round.test.input.text())));
    };
    InputSource source(jury_, inputs);
    Finding finding =
        search(
            engine_.workers, source, {{solution, is_wanted}},
            {.duration = time,
             .shrink_time = shrink_time,
             .may_shrink_to = [this](const std::string& input) { return !secrets_.holds(input); }})
            .front();
    if (interrupted()) throw Interrupted{};
    if (finding.jury_made_no_round) {
      wanted.has_met_jury_fault = true;
      finding.example.reset();
    }
    return finding;
  }

  /// Makes the failure the row's example, unless it still shows the `secret` that it came from.
  void conclude(Wanted& wanted, const Trial& trial, const Counterexample& found,
                const Test* secret) {
    const bool is_legal_enough =
        secret == nullptr && found.smallest_legal().test.input.size() <= Example::most_shown_bytes;
    const bool is_unchecked =
        found.legal && !is_legal_enough &&
        (secret != nullptr || found.minimal.test.input.size() <= Example::most_shown_bytes);
    // Shrinking runs under other limits, and the page must give the figures under the real ones.
    Round round = trial.play(engine_.workers.runner(),
                             {(is_unchecked ? found.minimal : found.smallest_legal()).test});
    const bool is_repeatable = wanted.is_met_by(round);
    if (!is_repeatable) round = found.original;
    const std::string input = round.test.input.text();
    if (secret != nullptr && (input.size() > Example::most_shown_bytes || secrets_.holds(input) ||
                              shows_part_of(input, secret->input.text())))
      return;

    Example example =
        describe_example(engine_, jury_, search_.build, trial.solution.program, round);
    // Another hint would only mislead a student whose answers are right.
    const bool has_prompt = !example.hints.empty() && example.run.output_was_judged();
    if (is_unchecked && is_repeatable)
      example.hints.emplace_back(
          "No validator has checked this input, so compare it with the statement.");
    if (found.rerun_verdict)
      example.hints.emplace_back(
          "Your program does not behave the same on every run of this input. Look for memory that "
          "is read before it is set.");
    if (found.shrinking == Shrinking::finished && is_repeatable && !has_prompt)
      example.hints.push_back(jury_.extras().hint_on_minimal(example.run));
    std::erase(example.hints, "");
    wanted.row->shown.example = example;
    // Each run of a timeout costs the whole limit, so more time would gain little there.
    if (secret == nullptr && found.shrinking == Shrinking::out_of_time && !is_unchecked &&
        example.judgement.verdict != Verdict::time_limit)
      wanted.half_shrunk = round.test;

    const auto is_the_same = [&input](const Test& test) {
      return test.input.size() == input.size() && test.input.text() == input;
    };
    if (is_unchecked || std::ranges::any_of(found_, is_the_same)) return;
    Test& kept = found_.emplace_back(round.test.with_input(input));
    if (round.test.answer.exists()) kept.answer = Content(round.test.answer.text());
  }

  Engine& engine_;
  const ExampleSearch& search_;
  SearchJury search_jury_;
  const Jury& jury_;
  const std::vector<Test>& tests_;
  Secrets secrets_;
  bool makes_inputs_;
  std::vector<Test> found_;  // The different examples so far.
};

}  // namespace

void ExampleSearch::run(Engine& engine, std::vector<Entrant>& rows,
                        const std::function<void(const Entrant&)>& on_found) const {
  std::vector<Wanted> all_wanted;
  for (Entrant& row : rows) {
    if (Wanted wanted = wanted_for(row, grading.set.tests);
        !wanted.failed_tests.empty() && !row.shown.example)
      all_wanted.push_back(wanted);
  }
  if (all_wanted.empty()) return;
  // A timeout costs the most to find and to shrink, so those get the time that the others leave.
  std::ranges::stable_sort(all_wanted, {}, [](const Wanted& wanted) {
    return wanted.symptoms.contains(Verdict::time_limit);
  });

  Searcher searcher(engine, *this);
  const Seconds usual = std::max(Seconds(120), Seconds(5) * static_cast<double>(all_wanted.size()));
  const auto end = Clock::now() + budget.value_or(usual);
  Progress progress("failing inputs found", all_wanted.size());
  // The second pass has what the first has found and has left of the time.
  for (const Seconds longest : {Seconds(6), Seconds(40)}) {
    auto waiting = std::ranges::count_if(
        all_wanted, [&searcher](const Wanted& wanted) { return searcher.could_go_on(wanted); });
    for (Wanted& wanted : all_wanted) {
      if (!searcher.could_go_on(wanted)) continue;
      Seconds share =
          Seconds(end - Clock::now()) / static_cast<double>(std::max<std::ptrdiff_t>(waiting--, 2));
      // Only a budget that the user has set may leave a student untried.
      if (!budget && !wanted.has_tried_tests) share = std::max(share, Seconds(2));
      if (share <= Seconds::zero()) continue;
      const bool had_example = wanted.row->shown.example.has_value();
      searcher.pursue(wanted, std::min(longest, share));
      if (!wanted.row->shown.example) continue;
      on_found(*wanted.row);
      if (!had_example) progress.advance();
    }
  }
  for (const Wanted& wanted : all_wanted) {
    if (!wanted.row->shown.example) wanted.row->shown.why_no_example = searcher.why_none(wanted);
  }
}

}  // namespace maze::harness
