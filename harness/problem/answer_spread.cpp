#include "harness/problem/answer_spread.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {

AnswerKey::AnswerKey(std::string_view answer) {
  answer = trimmed(answer);
  const std::string_view first = trimmed(answer.substr(0, answer.find('\n')));
  std::string_view rest = answer;
  while (!rest.empty() && trimmed(rest.substr(0, rest.find('\n'))) == first)
    rest = trimmed(rest.substr(std::min(rest.find('\n'), rest.size())));
  if (rest.empty()) answer = first;
  hash = std::hash<std::string_view>()(answer);
  is_empty = answer.empty();
  shown = is_empty ? "empty" : excerpt(answer.substr(0, 100));
}

void AnswerSpread::add(const AnswerKey& answer) {
  ++count_;
  empty_ += answer.is_empty ? 1 : 0;
  if (by_hash_.size() == most_distinct && !by_hash_.contains(answer.hash)) return;
  ++by_hash_.try_emplace(answer.hash, Frequency{0, answer.shown}).first->second.count;
}

std::vector<AnswerSpread::Frequency> AnswerSpread::commonest(std::size_t most) const {
  std::vector<Frequency> all;
  all.reserve(by_hash_.size());
  for (const auto& [hash, frequency] : by_hash_) all.push_back(frequency);
  const auto end = all.begin() + static_cast<std::ptrdiff_t>(std::min(most, all.size()));
  std::partial_sort(all.begin(), end, all.end(), [](const Frequency& a, const Frequency& b) {
    return std::tie(b.count, a.shown) < std::tie(a.count, b.shown);
  });
  return {all.begin(), end};
}

bool AnswerSpread::are_nearly_all_the_same() const {
  return count_ > 1 && 10 * commonest(1).front().count >= 9 * count_;
}

void WrapAround::add(std::string_view input, std::string_view answer) {
  const bool has_minus = contains(input, "-");
  for (const std::string_view token : split(answer, whitespace)) {
    std::int64_t number = 0;
    if (std::from_chars(token.begin(), token.end(), number).ptr != token.end()) continue;
    exceeds_32_bits_ |= !std::in_range<std::int32_t>(number);
    if (!has_minus) lowest_ = std::min(lowest_, number);
  }
}

std::optional<std::int64_t> WrapAround::suspect() const {
  const std::int64_t least = exceeds_32_bits_ ? std::numeric_limits<std::int64_t>::min()
                                              : std::numeric_limits<std::int32_t>::min();
  return lowest_ < least / 2 ? std::optional(lowest_) : std::nullopt;
}

}  // namespace maze::harness
