#include "harness/input/generate/pool.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::input {
namespace {

constexpr std::size_t most_buckets = 128;  // These two keep a pool cheap to copy.
constexpr std::size_t most_in_a_bucket = 16;
constexpr std::size_t most_ranked = 3;  // Full-size rounds are too few to follow up more styles.

/// Only the start of an answer is split, because the whole may be megabytes.
std::vector<std::string_view> first_tokens(std::string_view answer) {
  return split(answer.substr(0, 1000), whitespace);
}

std::optional<double> number_in(std::string_view token) {
  if (token.find_first_not_of("0123456789-.") != std::string_view::npos) return std::nullopt;
  return std::clamp(std::strtod(std::string(token).c_str(), nullptr), -1e300, 1e300);
}

}  // namespace

std::string kind_of_answer(std::string_view answer) {
  const std::vector<std::string_view> tokens = first_tokens(answer);
  std::string kind = concat(std::bit_width(tokens.size()));
  for (std::size_t i = 0; i < std::min<std::size_t>(tokens.size(), 2); ++i) {
    const auto number = number_in(tokens[i]);
    if (!number) {
      kind += tokens[i].size() <= 12 ? concat(' ', tokens[i])
                                     : concat(" word", std::bit_width(tokens[i].size()));
    } else if (std::abs(*number) <= 16) {
      kind += concat(' ', std::lround(2 * *number));
    } else {
      kind += concat(*number < 0 ? " -" : " ", "2^", std::ilogb(*number));
    }
  }
  return kind;
}

std::string outcome_of_answer(std::string_view answer) {
  const std::vector<std::string_view> tokens = first_tokens(answer);
  if (tokens.empty()) return "";
  if (const auto number = number_in(tokens[0])) return *number < 0 ? "-" : *number > 0 ? "+" : "0";
  return tokens[0].size() <= 12 ? std::string(tokens[0]) : "word";
}

Lesson::Lesson(std::optional<std::string> input, std::string_view answer,
               std::optional<Style> style)
    : example(input ? std::make_shared<const std::string>(std::move(*input)) : nullptr),
      kind_of_answer(input::kind_of_answer(answer)),
      outcome(outcome_of_answer(answer)),
      full_size_style(std::move(style)) {
  if (!full_size_style) return;
  for (const std::string_view token : first_tokens(answer))
    size_of_answer = std::max(size_of_answer, std::abs(number_in(token).value_or(0)));
}

void Pool::learn(const Lesson& lesson) {
  if (lesson.full_size_style) {
    rank(slowest_, lesson.slowness, *lesson.full_size_style);
    rank(largest_answers_, lesson.size_of_answer, *lesson.full_size_style);
  }
  if (!lesson.example) return;
  auto& [examples, last_lesson, outcome] = buckets_[lesson.kind_of_answer];
  outcome = lesson.outcome;
  last_lesson = ++lessons_;
  std::erase_if(examples, [&lesson](const auto& known) { return *known == *lesson.example; });
  examples.push_back(lesson.example);
  // The longest old example goes, because an edit of a short input is likelier to hit what matters.
  if (examples.size() > most_in_a_bucket)
    examples.erase(
        std::ranges::max_element(examples.begin(), examples.end() - 1, {}, &std::string::size));
  if (buckets_.size() > most_buckets)
    buckets_.erase(std::ranges::min_element(
        buckets_, {}, [](const auto& bucket) { return bucket.second.last_lesson; }));
}

Examples Pool::pick_examples(Random& random) const {
  Examples picked;
  while (!buckets_.empty() && picked.size() < 4)
    picked.push_back(
        random.pick(std::next(buckets_.begin(), random.below(static_cast<int>(buckets_.size())))
                        ->second.examples));
  return picked;
}

bool Pool::has_two_outcomes() const {
  return std::ranges::any_of(buckets_, [this](const auto& each) {
    return each.second.outcome != buckets_.begin()->second.outcome;
  });
}

std::map<std::string, Examples> Pool::examples() const {
  std::map<std::string, Examples> all;
  for (const auto& [kind, bucket] : buckets_) all[kind] = bucket.examples;
  return all;
}

void Pool::rank(Ranking& ranking, double measure, const Style& style) {
  if (measure > 0) ranking.emplace(measure, style);
  if (ranking.size() > most_ranked) ranking.erase(std::prev(ranking.end()));
}

std::optional<Style> Pool::pick(const Ranking& ranking, Random& random) {
  const std::size_t place = random.one_in(2) ? 0 : random.next() % most_ranked;
  if (ranking.empty()) return std::nullopt;
  return std::next(ranking.begin(), static_cast<std::ptrdiff_t>(place % ranking.size()))->second;
}

}  // namespace maze::input
