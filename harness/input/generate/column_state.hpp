// Keeps the rules of one column while its list is being written. A column is the values that one
// item has in a list, if they must be sorted, distinct or meet conditions on elements. Such a list
// may be written twice: the first pass only collects the preferred values, which are then arranged
// into a plan, and the second pass writes that plan.
#pragma once

#include <map>
#include <unordered_map>

#include "harness/input/generate/survey.hpp"

namespace maze::input {

/// Keeps the values of a column distinct, whether they are numbers, words or whole rows. A value is
/// a sequence of choices: a length, a letter, a number, a branch. Like a trie, this knows for each
/// prefix which next choices lead to nothing new, so a writer that avoids them never has to retry.
class Distinctness {
 public:
  struct Choice {
    std::uint64_t prefix;  // A hash of the choices before it.
    std::int64_t value;
    Range range;
  };

  /// The choices of the current value. Restoring an earlier path takes that value back.
  struct Path {
    std::uint64_t prefix = 0;
    std::vector<Choice> choices;  // The last ones that had an alternative, or else the first.
  };

  /// Marks the previous value as taken. Until now it could still be taken back.
  void begin_value();

  /// `value` itself, or the next choice that leads to something new.
  [[nodiscard]] Wide first_free(Wide value, Direction direction) const;
  void take(std::int64_t value, Range range);

  /// Rules out these choices after the current prefix.
  void exclude(Range values) { exclude(path.prefix, values); }

  /// Rules out the last choice, and each one before it whose alternatives are then all used up.
  void close_path();

  Path path;

 private:
  /// Returns the run of excluded choices that `values` has become part of.
  Range exclude(std::uint64_t prefix, Range values);

  /// By prefix: the first and the last of each run of spent choices. No two runs touch.
  std::unordered_map<std::uint64_t, std::map<std::int64_t, std::int64_t>> spent_;
};

struct FitResult {
  bool fits = true;
  std::optional<std::int64_t> capacity = std::nullopt;  // If not: a length that would fit.
};

class ColumnState {
 public:
  enum class Pass { only, collecting, replaying };

  struct Mark {
    std::size_t count;
    Distinctness::Path path;
  };

  ColumnState(const Survey& survey, const Node& node);

  [[nodiscard]] const Node& node() const { return *node_; }
  [[nodiscard]] bool needs_two_passes() const { return needs_two_passes_; }
  [[nodiscard]] std::int64_t count() const { return static_cast<std::int64_t>(count_); }

  /// `may_be_moved` says that an outer list's rule may force values other than the planned ones.
  void begin_pass(Pass pass, bool may_be_moved);
  /// Turns the collected values into the plan for the second pass.
  FitResult arrange(const Survey& survey, Bindings& bindings, Random* random);

  [[nodiscard]] Mark mark() const { return {count_, taken_ ? taken_->path : Distinctness::Path()}; }
  void go_back_to(const Mark& mark);

  void begin_value();
  void note_number(std::int64_t number, Range range);
  void end_value(std::optional<std::string_view> token);

  /// Not null while a value is being made that must differ from the earlier ones.
  Distinctness* distinctness() { return is_in_value_ && taken_ ? &*taken_ : nullptr; }

  /// The number, or the word's length, that the plan has next.
  [[nodiscard]] std::optional<std::int64_t> planned_number() const;

  /// Whether the tokens are written exactly as planned. planned_token() is null after the last.
  [[nodiscard]] bool replays_tokens() const {
    return pass_ == Pass::replaying && node_->kind != Kind::number;
  }
  [[nodiscard]] const std::string* planned_token() const {
    return count_ < tokens_.size() ? &tokens_[count_] : nullptr;
  }

  /// The part of `range` that keeps the next number in order. Nothing if none does.
  [[nodiscard]] std::optional<Range> room_in(Range range) const;

 private:
  const Node* node_;
  bool is_spread_out_;  // Its numbers can be made distinct after they have all been drawn.
  bool has_element_rules_;
  bool is_in_array_;
  bool needs_two_passes_;
  Pass pass_ = Pass::only;
  bool may_be_moved_ = false;
  bool is_in_value_ = false;
  std::size_t count_ = 0;  // How many values this pass has written.
  std::vector<std::int64_t> numbers_;
  std::vector<Range> ranges_;  // The bounds of each number, if there are element rules.
  std::optional<Range> widest_;
  std::vector<std::string> tokens_;
  std::optional<Distinctness> taken_;
};

}  // namespace maze::input
