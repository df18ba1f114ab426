// The list of a class: Moodle's grading worksheet, Canvas's gradebook, or a plain one.
#pragma once

#include <set>

#include "harness/judge/hand_ins/export_names.hpp"
#include "harness/judge/roster/spreadsheet.hpp"

namespace maze::harness {

struct Person {
  std::size_t row = 0;
  std::string name = {};
  // Of the kind that the roster's own system gives hand-ins, if it has a system.
  std::string id = {};
  Arguments other_ids = {};  // Student numbers, logins, addresses; or mere row numbers.
  Arguments logins = {};     // Those of them that stand under such a heading.
  std::string team = {};
  bool is_anonymous = false;  // The name is only an ID.
  Arguments other_names = {};
  std::string alias = {};  // What Moodle calls everyone under anonymous grading.
};

struct Roster {
  Spreadsheet sheet;
  Exporter exporter = Exporter::none;
  std::optional<std::size_t> header = std::nullopt;  // The row of the headings.
  std::optional<std::size_t> points_possible_row = std::nullopt;
  std::vector<Person> people = {};

  /// Of the first heading that is one of `names`, whatever its capitals, blanks and signs.
  [[nodiscard]] std::optional<std::size_t> find_column(std::string_view names) const;
};

/// These throw InputError.
Spreadsheet read_spreadsheet(const fs::path& file, const Naming& naming);
Roster read_roster(const fs::path& file, const Naming& naming);

/// The words of a name or a heading, without accents, capitals and signs.
Arguments plain_words(const std::string& text);

/// Finds the people of a roster by an ID, a name or a team.
using People = std::set<const Person*>;

class PeopleIndex {
 public:
  /// `roster` must outlive it.
  explicit PeopleIndex(const Roster& roster);

  [[nodiscard]] People with_own_id(const std::string& id) const { return look_up(by_own_id_, id); }
  [[nodiscard]] People with_other_id(const std::string& id) const;
  /// In any order of first and last name, and without accents, unless someone has it exactly.
  [[nodiscard]] People with_name(const std::string& name) const;
  [[nodiscard]] People in_team(const std::string& name) const;
  /// For a text that may be a name or any kind of ID.
  [[nodiscard]] People called(const std::string& text) const;

 private:
  using Index = std::map<std::string, People>;

  static People look_up(const Index& index, const std::string& key);
  void add_name(const std::string& name, const Person& person);

  Index by_own_id_;
  Index by_other_id_;
  Index by_exact_name_;
  Index by_name_;
  Index by_team_;
};

/// "Ann Lee (12)".
std::string name_with_id(const Person& person);

}  // namespace maze::harness
