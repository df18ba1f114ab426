#include "harness/input/generate/retries.hpp"

#include <algorithm>

#include "harness/input/language/description.hpp"

namespace maze::input {

Refusals& Refusals::operator+=(const Refusals& more) {
  parts += more.parts;
  by_description += more.by_description;
  draws += more.draws;
  by_validator += more.by_validator;
  edits += more.edits;
  edits_by_validator += more.edits_by_validator;
  return *this;
}

std::optional<Style> Retries::next_style() {
  constexpr std::int64_t most_dead_ends = 20'000;  // Small attempts are cheap, so luck gets many.
  constexpr std::int64_t most_costly_dead_ends = 12;  // Large attempts take seconds each.
  const auto dead_ends = static_cast<std::int64_t>(refusals_.by_description - size_cuts_);
  const bool has_wasted_much = wasted_work_ >= most_values / 2;
  if (dead_ends >= (has_wasted_much ? most_costly_dead_ends : most_dead_ends) ||
      refusals_.by_validator >= most_by_validator_)
    return std::nullopt;
  parts_left_ = first_parts;

  const std::uint64_t attempt = dead_ends + refusals_.by_validator;
  if (attempt + size_cuts_ == 0) return wanted_;
  // If two cuts of the size have not helped, the style may be at fault, so odd cuts drop it.
  const bool doubts_style = size_cuts_ > 2 && size_cuts_ % 2 == 1 && attempt == 0;
  constexpr std::uint64_t tries_without_fill = 2;  // Shorter lists may be all that the style needs.
  const bool keeps_style = attempt < patience_ + tries_without_fill && !doubts_style;
  Style style = keeps_style ? wanted_ : Style{.size = wanted_.size};
  if (doubts_style) style.fill = wanted_.fill;
  style.seed = random_.next();
  if (attempt >= patience_ && style.fill != Fill::least) style.fill.reset();
  // Asking a validator costs more than meeting a dead end, so its refusals lower the size sooner.
  const std::uint64_t tries_at_wanted_size = refusals_.by_validator > 0 ? 2 : 8;
  if (attempt >= patience_ + tries_at_wanted_size) style.size = fallback_size(attempt, dead_ends);
  constexpr std::int64_t most_dead_ends_under_cap = 30;  // After so many, the cap is not the cure.
  if (size_cap_ && dead_ends < most_dead_ends_under_cap) {
    style.size = std::min(style.size, *size_cap_);
    for (auto& [name, item] : style.items) {
      if (item.size > size_cap_) item.size.reset();
    }
  }
  // Some conditions hold only in huge inputs. Those are slow to draw, so they come late and seldom.
  constexpr std::int64_t dead_ends_before_huge = 1000;
  constexpr std::uint64_t huge_period = 50;
  if (dead_ends >= dead_ends_before_huge && attempt % huge_period == 0)
    style.size = std::int64_t{1} << random_.between(8, 20);
  return style;
}

/// A rule is likelier to hold by chance in a small input, so the sizes are small and then tiny. If
/// hundreds of those meet dead ends, the conditions may need more room, so the sizes slowly rise.
std::int64_t Retries::fallback_size(std::uint64_t attempt, std::int64_t dead_ends) {
  constexpr std::int64_t small = 100;
  constexpr std::int64_t tiny = 8;
  constexpr std::uint64_t tries_before_tiny = 10;
  constexpr std::int64_t dead_ends_before_rise = 200;
  if (dead_ends >= dead_ends_before_rise) return random_.within(1, dead_ends / 10);
  const std::int64_t most = attempt < patience_ + tries_before_tiny ? small : tiny;
  return random_.within(1, std::clamp<std::int64_t>(wanted_.size, 3, most));
}

bool Retries::may_redraw_part(int turn) {
  constexpr int most_turns = 12;  // After so many, an earlier value is probably at fault.
  ++refusals_.parts;
  return --parts_left_ > 0 && turn + 1 < most_turns;
}

bool Retries::note_draw(bool is_accepted) {
  ++refusals_.draws;
  refusals_.by_validator += is_accepted ? 0 : 1;
  return is_accepted;
}

bool Retries::note_edit(bool is_accepted) {
  ++refusals_.edits;
  refusals_.edits_by_validator += is_accepted ? 0 : 1;
  return is_accepted;
}

void Retries::note_refusal_by_description(const Effort& effort) {
  constexpr std::int64_t longest_short_list = 8;  // A short list seldom fails for its length.
  constexpr std::uint64_t gentle_cuts = 8;        // Later cuts halve the size, to finish sooner.
  ++refusals_.by_description;
  wasted_work_ += effort.work;
  const std::int64_t length = std::min(effort.failed_length, size_cap_.value_or(wanted_.size));
  const bool knows_capacity = length > 2 && effort.capacity.value_or(length) < length;
  if ((length <= longest_short_list && !knows_capacity) || wasted_work_ >= 2 * most_values) return;
  ++size_cuts_;
  // One failure may be bad luck, so the first cut allows the same length once more.
  size_cap_ = knows_capacity             ? std::max<std::int64_t>(effort.capacity.value_or(0), 2)
              : size_cuts_ == 1          ? length
              : size_cuts_ < gentle_cuts ? length * 3 / 4
                                         : length / 2;
}

}  // namespace maze::input
