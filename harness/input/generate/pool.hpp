// What a search has learnt: legal inputs filed by their answer, and the styles of the full-size
// inputs that were the slowest or had the largest answers.
#pragma once

#include "common/random.hpp"
#include "harness/input/generate/style.hpp"

namespace maze::input {

/// What one round has to teach.
struct Lesson {
  Lesson() = default;
  /// `input` is given if it is short enough for an example, and `style` if it drew a full-size one.
  Lesson(std::optional<std::string> input, std::string_view answer, std::optional<Style> style);

  std::shared_ptr<const std::string> example;
  std::string kind_of_answer;
  std::string outcome;
  std::optional<Style> full_size_style;
  double size_of_answer = 0;  // The magnitude of the largest number near its start.
  double slowness = 0;        // The solution's time, or 0 if that is too short to mean anything.
};

/// Answers of one kind are taken to show the same thing. Small numbers and short words each stand
/// for themselves, and larger ones for their magnitude.
std::string kind_of_answer(std::string_view answer);

/// Coarser: all positive numbers are alike, so that two outcomes differ as "impossible" and 17 do.
std::string outcome_of_answer(std::string_view answer);

/// Copies are cheap.
class Pool {
 public:
  void learn(const Lesson& lesson);

  /// Picks a few examples. Each kind of answer is as likely as any other, however rare it was.
  [[nodiscard]] Examples pick_examples(Random& random) const;

  [[nodiscard]] bool has_two_outcomes() const;

  /// By kind of answer, the latest last.
  [[nodiscard]] std::map<std::string, Examples> examples() const;

  /// One of the best few. Nothing if none stands out.
  [[nodiscard]] std::optional<Style> pick_slowest(Random& random) const {
    return pick(slowest_, random);
  }
  [[nodiscard]] std::optional<Style> pick_largest_answer(Random& random) const {
    return pick(largest_answers_, random);
  }

 private:
  struct Bucket {
    Examples examples;
    std::uint64_t last_lesson = 0;
    std::string outcome;
  };
  using Ranking = std::multimap<double, Style, std::greater<>>;

  static void rank(Ranking& ranking, double measure, const Style& style);
  static std::optional<Style> pick(const Ranking& ranking, Random& random);

  std::map<std::string, Bucket> buckets_;
  Ranking slowest_;
  Ranking largest_answers_;
  std::uint64_t lessons_ = 0;
};

}  // namespace maze::input
