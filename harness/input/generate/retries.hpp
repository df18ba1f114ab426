// The one policy for drawing again: after a part that does not fit, an input that breaks the
// description's conditions (a dead end), or an input that a validator refuses. It counts each.
#pragma once

#include "common/random.hpp"
#include "harness/input/generate/style.hpp"

namespace maze::input {

struct Refusals {
  std::uint64_t parts = 0;  // Rows, branches and words that were drawn again within an input.
  std::uint64_t by_description = 0;
  std::uint64_t draws = 0;  // Drawn inputs that a validator was asked about.
  std::uint64_t by_validator = 0;
  std::uint64_t edits = 0;  // Likewise, for inputs that were varied or grown.
  std::uint64_t edits_by_validator = 0;

  Refusals& operator+=(const Refusals& more);
};

/// What an attempt at an input cost, and where it failed.
struct Effort {
  std::int64_t work = 0;           // About the number of values that were drawn.
  std::int64_t failed_length = 0;  // The length of the longest list around the dead end.
  std::optional<std::int64_t> capacity = std::nullopt;  // A length that would have fitted.
};

class Retries {
 public:
  /// The first `patience` attempts keep to the wanted style.
  explicit Retries(const Style& wanted, std::uint64_t most_by_validator = 1,
                   std::uint64_t patience = 2)
      : wanted_(wanted),
        most_by_validator_(most_by_validator),
        patience_(patience),
        random_(wanted.seed.value_or(0)) {}

  /// Gives the wanted style at first, and then ever easier ones. Nothing means "give up".
  std::optional<Style> next_style();

  /// Whether a part may be drawn again, now that its try number `turn`, from 0, has failed.
  bool may_redraw_part(int turn);
  /// Each part that fits earns two redraws, so that a long list can afford its share of bad luck.
  void note_fitting_part() { parts_left_ += 2; }

  void note_refusal_by_description(const Effort& effort);
  /// These return `is_accepted`.
  bool note_draw(bool is_accepted);
  bool note_edit(bool is_accepted);

  /// Whether to edit a known legal input instead. Edits cost validator runs too, so this is true
  /// only when the patience has just run out, and after every 32 further refusals.
  [[nodiscard]] bool is_time_for_examples() const {
    return refusals_.by_validator % 32 == patience_;
  }

  /// How many edits of one kind a validator is asked about, before something else is tried.
  static constexpr int most_edits = 8;

  [[nodiscard]] const Refusals& refusals() const { return refusals_; }

 private:
  [[nodiscard]] std::int64_t fallback_size(std::uint64_t attempt, std::int64_t dead_ends);

  /// The redraws that one attempt starts with. Without a cap, those of nested lists would multiply.
  static constexpr std::int64_t first_parts = 200;

  Style wanted_;
  std::uint64_t most_by_validator_;
  std::uint64_t patience_;
  Random random_;
  Refusals refusals_;
  std::int64_t wasted_work_ = 0;
  std::optional<std::int64_t> size_cap_;  // Set once a long list has run out of values.
  std::uint64_t size_cuts_ = 0;           // The dead ends that lowered the cap.
  std::int64_t parts_left_ = first_parts;
};

}  // namespace maze::input
