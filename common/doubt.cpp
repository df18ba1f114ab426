#include "common/doubt.hpp"

#include <array>

#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze {
namespace {

constexpr std::string_view weak_set = "the set is WEAK";
constexpr std::string_view doubted_jury = "the jury is in DOUBT";
constexpr std::string_view doubted_result = "the result is in DOUBT";

struct DoubtKindFacts {
  Doubt::Kind kind;
  std::string_view code;
  std::string_view label;
  std::string_view heading;
  bool bears_on_failure = false;
};

constexpr auto doubt_kinds = [] {
  using enum Doubt::Kind;
  return std::to_array<DoubtKindFacts>(
      {{few_inputs, "few_inputs", "few inputs", weak_set},
       {few_large_inputs, "few_large_inputs", "few large inputs", weak_set},
       {alike_answers, "alike_answers", "answers that are alike", weak_set},
       {refused_draws, "refused_draws", "most draws refused", weak_set},
       {unreached_bounds, "unreached_bounds", "untested bounds", weak_set},
       {unchecked_answers, "unchecked_answers", "answers not compared", weak_set},
       {missing_tests, "missing_tests", "missing tests", weak_set},
       {stale_data, "stale_data", "stale data", weak_set},
       {public_seed, "public_seed", "a public seed", weak_set},
       {unvalidated_input, "unvalidated_input", "inputs not validated", weak_set},
       {rests_on_description, "rests_on_description", "whether the input is legal", weak_set, true},
       {untried_solutions, "untried_solutions", "solutions not tried", weak_set},
       {undefined_behaviour, "undefined_behaviour", "undefined behaviour", doubted_result},
       {near_time_limit, "near_time_limit", "near the time limit", doubted_result, true},
       {flaky, "flaky", "flaky", doubted_result, true},
       {generator, "generator", "the generator", doubted_jury},
       {validator, "validator", "a validator", doubted_jury, true},
       {reference, "reference", "the reference", doubted_jury, true},
       {unanswered_inputs, "unanswered_inputs", "inputs without a certain answer", doubted_jury},
       {checker, "checker", "the checker", doubted_jury},
       {ignored_setting, "ignored_setting", "an ignored setting", doubted_result, true},
       {assumed_problem, "assumed_problem", "the maze was assumed", doubted_result, true},
       {assumed_limit, "assumed_limit", "an assumed limit", doubted_result, true},
       {different_marks, "different_marks", "other marks on that judge", doubted_result},
       {judge_setup, "judge_setup", "the judge's set-up", doubted_result},
       {statement, "statement", "the statement", doubted_result},
       {jury_error, "jury_error", "a jury error", doubted_jury, true},
       {nearly_right, "nearly_right", "nearly right", doubted_result, true},
       {uncertain_name, "uncertain_name", "an uncertain name", doubted_result, true},
       {versions_disagree, "versions_disagree", "versions disagree", doubted_result, true},
       {not_graded, "not_graded", "not all was graded", doubted_result, true},
       {gradebook, "gradebook", "the gradebook", doubted_result, true}});
}();

const DoubtKindFacts& facts_of(Doubt::Kind kind) {
  return doubt_kinds.at(std::ranges::find(doubt_kinds, kind, &DoubtKindFacts::kind) -
                        doubt_kinds.begin());
}

}  // namespace

std::string Doubt::text() const {
  return remedy.empty() ? cause : concat(cause, "; ", remedy);
}

std::string_view Doubt::code() const {
  return facts_of(kind).code;
}

bool Doubt::bears_on_failure() const {
  return facts_of(kind).bears_on_failure;
}

bool Doubt::bears_on_every_mark() const {
  return facts_of(kind).heading != doubted_result;
}

std::vector<std::string> texts_of(const Doubts& doubts) {
  std::vector<std::string> texts(doubts.size());
  std::ranges::transform(doubts, texts.begin(), &Doubt::text);
  return texts;
}

std::string summary_of(const Doubts& doubts) {
  std::vector<std::string> labels;
  for (const Doubt& doubt : doubts) {
    const std::string label =
        concat(facts_of(doubt.kind).label, doubt.place.empty() ? "" : " at ", doubt.place);
    if (!has_item(labels, label)) labels.push_back(label);
  }
  return printable(join(labels, ", "));
}

std::string weak_pass_ending(const Doubts& doubts) {
  return doubts.empty() ? "" : ", but this is a WEAK pass: " + summary_of(doubts);
}

std::string headline_ending(const Doubts& doubts) {
  std::string ending;
  for (const std::string_view heading : {doubted_jury, weak_set, doubted_result}) {
    Doubts some = doubts;
    std::erase_if(some,
                  [&](const Doubt& doubt) { return facts_of(doubt.kind).heading != heading; });
    if (!some.empty()) ending += concat("; ", heading, " (", summary_of(some), ')');
  }
  return ending;
}

std::string doubt_lines(const Doubts& doubts, bool has_passed) {
  std::string lines;
  for (const Doubt& doubt : doubts)
    lines += concat(has_passed ? "Weak: " : "Doubt: ", printable(doubt.text()), ".\n");
  return lines;
}

}  // namespace maze
