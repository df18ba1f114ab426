// The marks that the teacher states: a CSV file with the columns student, score and reason.
#include "harness/judge/roster/attendance.hpp"

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/judge/roster/spreadsheet.hpp"

namespace maze::harness {
namespace {

class Overriding {
 public:
  Overriding(const Roster* roster, Attendance& attendance, std::vector<Entrant>& rows)
      : attendance_(attendance), rows_(rows), handed_in_(rows.size()) {
    if (roster != nullptr) index_.emplace(*roster);
  }

  void apply(const std::string& student, const Override& stated) {
    Entrant& row = rows_[find_row(student)];
    if (row.overridden)
      throw InputError(concat("an earlier line gives ", printable(row.student), " a mark too"));
    row.overridden = stated;
  }

 private:
  [[nodiscard]] std::vector<std::size_t> rows_called(const std::string& student) const {
    const Arguments words = plain_words(student);
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < handed_in_; ++i) {
      const Entrant& row = rows_[i];
      if (row.student == student || row.student_id == student || plain_words(row.own_name) == words)
        found.push_back(i);
    }
    prefer(found, [&](std::size_t i) {
      return rows_[i].student == student || rows_[i].student_id == student;
    });
    return found;
  }

  std::size_t find_row(const std::string& student) {
    const std::vector<std::size_t> found = rows_called(student);
    const People people = index_ ? index_->called(student) : People();
    if (found.empty() && people.empty()) throw InputError(quoted_name(student) + " matches nobody");
    const auto ambiguous = [&student] {
      return InputError(quoted_name(student) +
                        " matches several students; give a name or an ID that only one has");
    };
    if (found.size() > 1 || people.size() > 1) throw ambiguous();
    if (people.empty()) return found.front();

    const Person& person = **people.begin();
    const auto own = attendance_.hand_ins.find(person.row);
    const bool has_row = own != attendance_.hand_ins.end();
    const auto ground = has_row ? attendance_.grounds.find(own->second) : attendance_.grounds.end();
    const bool is_in_team =
        ground != attendance_.grounds.end() && ground->second == MatchedBy::team;
    if (has_row && !is_in_team) {
      if (!found.empty() && found.front() != own->second) throw ambiguous();
      return own->second;
    }
    if (!found.empty()) {
      // A hand-in that the roster left in doubt is this person's if it bears the name that the
      // teacher gives.
      if (attendance_.grounds.contains(found.front()) || rows_[found.front()].student_id == student)
        throw ambiguous();
      std::erase(attendance_.unmatched, rows_[found.front()].student);
      std::erase(attendance_.absent, name_with_id(person));
      return attendance_.hand_ins[person.row] = found.front();
    }
    const std::string reason = has_row
                                   ? "the program is in the row of " + rows_[own->second].student
                                   : "no hand-in was found";
    rows_.push_back(
        {.submission = {.path = "",
                        .build_failure = Judgement{Verdict::compile_error, printable(reason)}},
         .student = person.name,
         .own_name = person.name,
         .student_id = person.id});
    return attendance_.hand_ins[person.row] = rows_.size() - 1;
  }

  Attendance& attendance_;
  std::vector<Entrant>& rows_;
  std::size_t handed_in_;
  std::optional<PeopleIndex> index_;
};

}  // namespace

void apply_overrides(const fs::path& file, const Naming& naming, const Roster* roster,
                     Attendance& attendance, std::vector<Entrant>& rows) try {
  const Roster table{.sheet = read_spreadsheet(file, naming), .header = 0};
  const Spreadsheet& sheet = table.sheet;
  const auto student = table.find_column("student");
  const auto score = table.find_column("score");
  const auto reason = table.find_column("reason");
  if (!student || !score || !reason)
    throw InputError("its first line must be: student,score,reason");
  Overriding overriding(roster, attendance, rows);
  for (std::size_t line = 1; line < sheet.height(); ++line) {
    const std::string who = sheet.cell(line, *student);
    const std::string cell = sheet.cell(line, *score);
    if (who.empty() && cell.empty()) continue;
    try {
      const auto number = number_in_cell(cell);
      if (who.empty()) throw InputError("it names no student");
      if (!number || number->is_ambiguous || number->value < 0)
        throw InputError(concat("the score ", excerpt(cell),
                                number && number->is_ambiguous ? " could be read two ways"
                                                               : " is not a number from 0 up"));
      for (std::size_t extra = sheet.width(0); extra < sheet.width(line); ++extra) {
        if (!sheet.cell(line, extra).empty())
          throw InputError(
              "it has too many cells; put a name, a score or a reason that has a comma in quotes");
      }
      overriding.apply(who, {number->value, sheet.cell(line, *reason)});
    } catch (const InputError& error) {
      throw InputError(concat("row ", line + 1, ": ", error.what()));
    }
  }
} catch (const InputError& error) {
  throw InputError(concat("--overrides ", file.string(), ": ", error.what()));
}

void require_overrides_within(double most, const std::vector<Entrant>& rows) {
  for (const Entrant& row : rows) {
    if (row.overridden && row.overridden->points > most)
      throw InputError(concat(
          "--overrides gives ", printable(row.student), ' ', format_points(row.overridden->points),
          ", but scores are out of the tests' ", format_points(most), " points"));
  }
}

}  // namespace maze::harness
