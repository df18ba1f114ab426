// A place in an input that is being read. It takes tokens, and remembers the furthest failure.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "harness/input/language/list_rules.hpp"

namespace maze::input {

/// A fork is a place where the input could be read in another way: by a later branch of a choice,
/// by fewer elements of a ranged list, or by a shorter token. Forks are numbered as a reading meets
/// them, so the same turns before a fork lead to the same number. A turn is the first branch, or
/// the most elements or bytes, to try there.
class Forks {
 public:
  struct Fork {
    std::size_t number;
    std::int64_t turn;
  };

  Fork meet(std::int64_t usual_turn) {
    const auto turn = turns_.find(next_turns_.size());
    next_turns_.push_back(no_other_turn);
    return {next_turns_.size() - 1, turn == turns_.end() ? usual_turn : turn->second};
  }

  void offer(Fork fork, std::int64_t next_turn) { next_turns_[fork.number] = next_turn; }

  /// Prepares another reading, which differs at the last fork that has a turn left. False if none
  /// has.
  bool advance() {
    while (!next_turns_.empty() && next_turns_.back() == no_other_turn) next_turns_.pop_back();
    if (next_turns_.empty()) return false;
    // The turns after this fork were taken on the way that is now given up.
    turns_.erase(turns_.upper_bound(next_turns_.size() - 1), turns_.end());
    turns_[next_turns_.size() - 1] = next_turns_.back();
    next_turns_.clear();
    return true;
  }

  [[nodiscard]] std::int64_t unusual_turns() const {
    return static_cast<std::int64_t>(turns_.size());
  }

 private:
  static constexpr std::int64_t no_other_turn = -1;

  std::map<std::size_t, std::int64_t> turns_;
  std::vector<std::int64_t> next_turns_;
};

class Cursor {
 public:
  struct Place {
    std::size_t at = 0;
    bool wants_blank = false;  // Before the next token, unless that starts a line.
  };

  explicit Cursor(std::string_view input) : text(input) {}

  /// Up to the next blank. Empty, and nothing is taken, if there is none.
  std::string_view take_token();

  /// Likewise, if that is a plain integer of up to 18 digits, as most tokens are.
  bool take_integer(std::string_view& token, std::int64_t& number);

  /// Exactly this text.
  bool take_text(std::string_view wanted);

  /// For a token that has a `follower`: at first the most bytes that could belong to it, and at
  /// later turns fewer. `lengths` are in letters, and only a word's.
  std::optional<std::string_view> take_open_token(const Node& node, Indexes lengths,
                                                  std::size_t most_bytes, Forks& forks);

  /// What comes next, for a message.
  [[nodiscard]] std::string found() const;
  [[nodiscard]] bool is_at_line_end() const {
    return place.at < text.size() && text[place.at] == '\n';
  }

  /// These return false. Of failures at the same place, the first is kept unless one `prevails`.
  bool fail(std::string cause, bool prevails = false) {
    return fail_at(place.at, std::move(cause), prevails);
  }
  bool fail_at(std::size_t position, std::string cause, bool prevails = false);

  std::string_view text;
  Place place;
  Violation furthest;

 private:
  /// Nothing if its blank is missing.
  [[nodiscard]] std::optional<std::size_t> start_of_token() const;
  std::string_view take(std::size_t start, std::size_t size);

  std::size_t reached_ = 0;
};

/// Its place among the word's letters.
std::optional<std::int64_t> find_letter(const Node& word, std::string_view letter);

}  // namespace maze::input
