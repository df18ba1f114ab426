// A reason why a result may be wrong or weak. Every result holds a list of them, and its headline,
// its JSON, its row and its page all come from that list.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace maze {

struct Doubt {
  enum class Kind {
    // The inputs may be too few or too easy.
    few_inputs,
    few_large_inputs,
    alike_answers,
    refused_draws,
    unreached_bounds,
    unchecked_answers,
    missing_tests,
    stale_data,
    public_seed,
    unvalidated_input,
    rests_on_description,
    untried_solutions,
    // The solution may do otherwise on another machine.
    undefined_behaviour,
    near_time_limit,
    flaky,
    // The jury or the problem may not be what it should.
    generator,
    validator,
    reference,
    unanswered_inputs,
    checker,
    ignored_setting,
    assumed_problem,
    assumed_limit,
    // What was written may not be what the setter expects.
    different_marks,
    judge_setup,
    statement,
    // A person should look at a mark.
    jury_error,
    nearly_right,
    uncertain_name,
    versions_disagree,
    not_graded,
    gradebook,
  };

  Kind kind;
  std::string cause;        // A sentence without its capital letter and full stop.
  std::string remedy = {};  // Likewise: what to do, unless the cause makes that plain.
  std::string place = {};   // Such as "my.cpp:12". The headline names it.

  /// The cause and the remedy.
  [[nodiscard]] std::string text() const;

  /// The kind, as JSON has it.
  [[nodiscard]] std::string_view code() const;

  /// False if it only weakens a pass: a wrong answer stays wrong however few tests were run.
  [[nodiscard]] bool bears_on_failure() const;

  /// Whether it is about the tests or the jury, by which all solutions are marked.
  [[nodiscard]] bool bears_on_every_mark() const;

  friend bool operator==(const Doubt&, const Doubt&) = default;
};

using Doubts = std::vector<Doubt>;

std::vector<std::string> texts_of(const Doubts& doubts);

/// "few inputs, undefined behaviour at my.cpp:12", with each kind once.
std::string summary_of(const Doubts& doubts);

/// What ends the headline of a solution's pass. Empty if there is no doubt.
std::string weak_pass_ending(const Doubts& doubts);

/// Likewise for the headline about a set or about marks, such as "; the jury is in DOUBT (the
/// checker)". Empty if there is no doubt.
std::string headline_ending(const Doubts& doubts);

/// A line for each, which starts with "Weak:" under a pass and otherwise with "Doubt:".
std::string doubt_lines(const Doubts& doubts, bool has_passed);

}  // namespace maze
