// Writes the items of a guessed description: their names, bounds and rules.
#pragma once

#include "harness/input/guess/guess.hpp"
#include "harness/input/guess/relations.hpp"

namespace maze::harness {

/// Where an item stands, which decides the rules that it can have.
enum class Setting { alone, in_branch, in_rows, in_array, in_matrix };

/// For an exact or a relaxed guess. It notes in the guess what learning is to probe.
class ItemWriter {
 public:
  ItemWriter(Guess& guess, Fit fit, const Sizes& sizes, bool has_cases)
      : guess_(guess), fit_(fit), sizes_(sizes), has_cases_(has_cases) {}

  /// No name comes twice.
  std::string new_name(std::string_view preferred);

  /// What follows the item's name and colon. That may be several items that `~` joins.
  std::string bounds(const std::string& name, const Column& column, Setting setting);

  /// For a number on which the input's size depends. An `is_free` one is tied to no other number.
  std::string count_bounds(const std::string& name, const Column& column, Setting setting,
                           bool is_free);

  /// The range of a length that no number gives.
  std::string size_range(const std::string& name, input::Range seen, bool is_repeated = false);

  /// Adds the conditions on the line's items. The names of a repeated line then go out of use.
  std::string end_line(const std::string& items, Setting setting);

  void add_total(const std::string& term, bool is_repeated);

 private:
  input::Range range_of_size(const std::string& name, input::Range seen);
  std::string number_bounds(const std::string& name, const std::vector<Numbers>& numbers,
                            input::Range range, Setting setting);
  std::string word_bounds(const std::string& name, const Column& column, Setting setting);

  Guess& guess_;
  Fit fit_;
  const Sizes& sizes_;
  bool has_cases_;
  std::set<std::string> names_ = {"t", "i"};
  std::vector<Known> known_;
  std::size_t known_before_line_ = 0;
  std::vector<std::pair<std::string, Column>> listed_words_;
  std::vector<std::pair<std::string, Column>> lone_words_;
  std::string conditions_;
};

}  // namespace maze::harness
