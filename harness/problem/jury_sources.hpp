// What a jury is made of: where inputs come from, where answers come from, and how an output is
// judged.
#pragma once

#include <optional>
#include <variant>

#include "harness/build/sources.hpp"
#include "harness/input/generate/survey.hpp"
#include "harness/problem/comparison.hpp"
#include "harness/problem/test.hpp"

namespace maze::harness {

/// Whose conventions a checker or a validator follows.
enum class Protocol { testlib, kattis };

struct JuryProgram {
  fs::path path;
  Protocol protocol = Protocol::testlib;
  /// If set, SOURCES-PROTOCOL.cpp is this program as one file, for each judge's protocol.
  fs::path sources = {};
  bool asks_for_group =
      false;  // A testlib checker then gets the validators' --testset and --group.

  friend bool operator==(const JuryProgram&, const JuryProgram&) = default;
};

struct Generator {
  fs::path path;
  /// For a stress round. Nothing if the generator is of use only with a plan's arguments.
  std::optional<Arguments> round_arguments = std::nullopt;
  std::string seed_option = {};  // Goes before the seed.
  int seed_bits = 31;            // Generators commonly read their seed into an int.
  Arguments unseeded_with = {};  // Options with which it takes no seed.

  /// Puts the seed in the place of {seed}, or else last, unless the arguments have their own.
  [[nodiscard]] Arguments seeded(Arguments arguments, std::uint64_t seed) const;
};

/// What makes inputs, and what says that they are legal. Any of it may be missing.
struct InputSources {
  std::optional<Generator> generator = std::nullopt;
  input::SharedSurvey description = nullptr;  // It is one more validator, and one more generator.
  std::vector<JuryProgram> validators = {};
  Arguments judge_data_arguments = {};  // Make the validators strict.
  bool validates_rounds = true;  // Otherwise what the generator and the Extras make is valid.
  std::size_t skipped_validators = 0;
  bool is_learnt =
      false;  // The description only makes inputs then, and has no say in what is legal.

  [[nodiscard]] bool can_generate() const { return generator || description; }

  /// The part of a group's bounds that narrows the description, and the part for the validators.
  [[nodiscard]] Arguments narrowing_of(const Group& group) const;
  [[nodiscard]] Arguments validator_bounds_of(const Group& group) const;
};

struct AnswerSources {
  std::vector<fs::path> references = {};  // The first answers; for new data the second must agree.
  std::string statistics_option = {};     // Names a file for the first reference's statistics.
  Seconds patience{2};                    // For a described round, beyond which it is not compared.
  bool are_checked = true;                // On new inputs.
  bool are_needed =
      true;  // Otherwise the checker or interactor judges alone, with an empty answer.
};

/// The output is compared with the answer, under each test's Comparison.
struct ByTokens {
  std::map<NearMiss, std::string> near_miss_advice = {};  // If the way to compare was assumed.
};

struct ByCheckers {
  std::vector<JuryProgram> checkers;  // At least one. All must accept.
};

/// The solution's output means nothing without what the jury said to it.
struct ByDialogue {
  std::optional<JuryProgram> interactor;   // Without one, a checker asks for each further pass.
  std::vector<JuryProgram> checkers = {};  // After an interactor, they judge the file it writes.
  int most_passes = 1;
};

using Judging = std::variant<ByTokens, ByCheckers, ByDialogue>;

/// What the points of a checker or an interactor mean.
struct PointRules {
  bool may_give_scores = false;  // Under Kattis's protocol.
  bool lower_is_better = false;
  std::optional<double> full_points = std::nullopt;  // For one test, under testlib's protocol.
  std::string full_points_advice = {};               // How the user can state them.
  /// Without full points, they are those that the test earns, as on Polygon.
  bool are_tests_own = false;
  fs::path script = {};  // Turns the results of a group's members into the group's.
};

struct JurySources {
  std::string name = "the jury";  // As a report calls it.
  InputSources inputs = {};
  AnswerSources answers = {};
  Judging judging = {};
  PointRules points = {};
  Limits limits = {.cpu = Seconds(10),
                   .memory = 2048 * mebibyte,
                   .output = 512 * mebibyte,
                   .file = 512 * mebibyte};  // For each run of one of its programs.
  SourceRules rules = {};

  [[nodiscard]] bool compares_tokens() const { return std::holds_alternative<ByTokens>(judging); }
  [[nodiscard]] bool holds_dialogue() const { return std::holds_alternative<ByDialogue>(judging); }
  [[nodiscard]] std::optional<JuryProgram> interactor() const;
  [[nodiscard]] std::vector<JuryProgram> checkers() const;
  [[nodiscard]] int most_passes() const;

  /// Whether a checker's or an interactor's code has testlib's reply of points, and no mere word
  /// about them.
  [[nodiscard]] bool has_code_for_points() const;

  /// The programs that judge a solution, in their order: any interactor, and then the checkers.
  [[nodiscard]] std::vector<JuryProgram> judges() const;
};

}  // namespace maze::harness
