#include "harness/judge/roster/gradebook.hpp"

#include <cmath>

#include "common/errors.hpp"
#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/judge/roster/spreadsheet.hpp"

namespace maze::harness {
namespace {

bool are_same_grade(const std::string& a, const std::string& b) {
  const auto first = number_in_cell(a);
  const auto second = number_in_cell(b);
  return first && second ? first->value == second->value : a == b;
}

bool differs_only_in(std::size_t grades, const Spreadsheet& sheet, const Spreadsheet& other) {
  for (std::size_t row = 0; row < std::min(sheet.height(), other.height()); ++row) {
    for (std::size_t column = 0; column < std::max(sheet.width(row), other.width(row)); ++column) {
      if (column != grades && !are_same_grade(sheet.cell(row, column), other.cell(row, column)))
        return false;
    }
  }
  return sheet.height() == other.height();
}

/// A spreadsheet program may save a number in another form, which changes nothing.
std::string digest_without(std::size_t grades, const Spreadsheet& sheet) {
  std::string cells;
  for (std::size_t row = 0; row < sheet.height(); ++row) {
    for (std::size_t column = 0; column < sheet.width(row); ++column) {
      const std::string cell = column == grades ? "" : sheet.cell(row, column);
      const auto number = number_in_cell(cell);
      if (!cell.empty())
        cells += concat(row, ' ', column, ' ', number ? format_points(number->value) : cell, '\n');
    }
  }
  return sha256(cells);
}

/// Where the record says what a row's grade was out of.
std::string maximum_key(std::size_t row) {
  return concat("maximum_", row);
}

/// Where it says what the roster had in that cell.
std::string listed_key(std::size_t row) {
  return concat("listed_", row);
}

/// A name may change, but not the ID that a learning system gives.
std::string identity_of(const Person& person) {
  return person.id.empty() ? name_with_id(person) : person.id;
}

std::size_t find_grade_column(const Roster& roster, const std::optional<std::string>& stated) {
  // Canvas calls an assignment "Maze (1234)".
  static const Pattern assignment("^(.*) \\([0-9]+\\)$");
  const Spreadsheet& sheet = roster.sheet;
  // A learning system ignores a column that it does not know.
  const auto usual = roster.find_column("grade mark score points totalscore pointsawarded");
  if (!stated &&
      (roster.exporter == Exporter::none || (roster.exporter == Exporter::moodle && usual)))
    return usual.value_or(sheet.width());

  std::vector<std::size_t> columns;
  Arguments headings;
  for (std::size_t column = 0, width = sheet.width(); column < width; ++column) {
    const std::string heading = sheet.cell(roster.header.value_or(0), column);
    const auto title = assignment.find_in(heading);
    const bool has_points = roster.points_possible_row &&
                            number_in_cell(sheet.cell(*roster.points_possible_row, column));
    const bool could_be = roster.exporter != Exporter::canvas || title || has_points;
    if (could_be) headings.push_back(concat('"', printable(heading), '"'));
    if (stated ? heading == stated || title == stated : could_be) columns.push_back(column);
  }
  if (columns.size() == 1) return columns.front();
  if (headings.empty())
    throw InputError(
        "the roster has no column for an assignment; add one, and name it with --grade-column");
  throw InputError(concat(
      "it is unclear which column of the roster is for this grade; give --grade-column one of ",
      join(headings, ", ")));
}

std::string reason_for_closing(const std::string& cell) {
  return cell.empty() || number_in_cell(cell) ? "locked" : cell;
}

Arguments with_negative_marks(const std::vector<Entrant>& rows) {
  Arguments names;
  for (const Entrant& row : rows) {
    if (row.mark().value_or(0) < 0) names.push_back(row.student);
  }
  return names;
}

void doubt_cells(std::string_view opening, const Arguments& people, Notes& notes,
                 std::string_view advice = "") {
  if (!people.empty())
    notes.push_back(
        doubt(Doubt::Kind::gradebook, concat(opening, printable(join(people, "; ")), advice)));
}

}  // namespace

fs::path record_of_gradebook(const fs::path& gradebook) {
  return gradebook.parent_path() / concat('.', gradebook.filename().string(), ".written");
}

Gradebook::Gradebook(const Roster& roster, const GradeColumn& stated)
    : roster_(roster),
      column_(find_grade_column(roster, stated.heading)),
      stated_maximum_(stated.maximum),
      maximum_column_(roster.find_column(
          "maximumgrade maxgrade maxpoints maxscore maximum max outof pointsavailable")),
      is_translated_(roster.exporter == Exporter::moodle && !roster.find_column("identifier")) {
  // In any language, the maximum follows Moodle's grade. A scale has a line for each of its steps.
  if (is_translated_) maximum_column_ = column_ + 1;
  for (const Person& person : roster.people) {
    const std::string cell = maximum_cell(person.row);
    const auto is_same = [&cell](const std::string& other) { return are_same_grade(cell, other); };
    if (!cell.empty() && maxima_.size() < 2 && std::ranges::none_of(maxima_, is_same))
      maxima_.push_back(cell);
  }
  if (roster.exporter == Exporter::moodle &&
      (roster.find_column("scale") || contains(maximum_cell(roster.people.front().row), "\n")))
    throw InputError(
        "this worksheet grades on a scale, and Moodle would drop numbers; let the assignment "
        "be graded in points, or enter the marks from --csv yourself");
  for (const Person& person : roster.people) {
    const std::string cell = maximum_cell(person.row);
    const auto number = number_in_cell(cell);
    if (stated_maximum_ || (maxima_.empty() && roster.exporter == Exporter::none)) continue;
    if (number && !number->is_ambiguous && number->value > 0) continue;
    const std::string whose = " for " + printable(person.name);
    throw InputError(concat(
        !number ? "the roster gives no maximum grade" + whose
        : number->is_ambiguous
            ? concat("the roster's maximum ", excerpt(cell), whose, " could be read two ways")
            : concat("the roster's maximum is ", excerpt(cell), whose),
        "; state it with --grade-out-of"));
  }
}

std::string Gradebook::grade_heading() const {
  if (!roster_.header) return "";
  return column_ == roster_.sheet.width() ? "Grade" : roster_.sheet.cell(*roster_.header, column_);
}

std::string Gradebook::maximum_cell(std::size_t row) const {
  if (roster_.points_possible_row) return roster_.sheet.cell(*roster_.points_possible_row, column_);
  const std::string own = maximum_column_ ? roster_.sheet.cell(row, *maximum_column_) : "";
  // A teacher may write the one maximum only once.
  return own.empty() && maxima_.size() == 1 ? maxima_.front() : own;
}

std::optional<double> Gradebook::maximum_at(std::size_t row) const {
  const auto number = number_in_cell(maximum_cell(row));
  return stated_maximum_ || !number ? stated_maximum_ : number->value;
}

Json Gradebook::maximum_json(std::size_t row) const {
  const auto maximum = maximum_at(row);
  return maximum ? Json(*maximum) : Json();
}

// Where commas separate the cells, "3,4" in another column is as likely a list.
bool Gradebook::uses_decimal_comma() const {
  const Spreadsheet& sheet = roster_.sheet;
  Arguments cells;
  for (const Person& person : roster_.people) cells.push_back(maximum_cell(person.row));
  for (const Person& person : roster_.people) cells.push_back(sheet.cell(person.row, column_));
  for (const Person& person : roster_.people) {
    for (std::size_t column = 0; column < sheet.width(person.row) && sheet.separator() == ';';
         ++column)
      cells.push_back(sheet.cell(person.row, column));
  }
  for (const std::string& cell : cells) {
    if (const auto number = number_in_cell(cell); number && number->decimal_mark != '\0')
      return number->decimal_mark == ',';
  }
  return false;
}

Continuation Gradebook::continue_from(const fs::path& file, const Naming& naming) try {
  const Spreadsheet other = read_spreadsheet(file, naming);
  typed_.clear();
  written_.clear();
  // Without a record that can be read, any grade may be the teacher's.
  const fs::path record = record_of_gradebook(file);
  Json written = Json::parse(fs::is_regular_file(record) ? read_file(record) : "", nullptr, false);
  if (!written.is_object()) written = Json::object();
  Continuation continuation = Continuation::possible;
  const auto keep = [&](std::size_t former_row, std::size_t column, const Person& person) {
    const std::string cell = other.cell(former_row, column);
    const Json ours = written.value(concat(former_row), Json());
    const Json maximum = maximum_json(person.row);
    const bool is_rescaled = written.value(maximum_key(former_row), maximum) != maximum;
    if (cell.empty()) return;
    if (ours.is_string() && are_same_grade(cell, ours)) {
      // A grade that has changed in the roster since is the newer one.
      const std::string listed = roster_.sheet.cell(person.row, column_);
      if (listed.empty() || written.value(listed_key(former_row), Json("-")) == listed)
        written_[person.row] = {cell, is_rescaled};
    } else if (ours.is_string() || !are_same_grade(cell, roster_.sheet.cell(person.row, column_))) {
      typed_[person.row] = cell;
      if (is_rescaled && number_in_cell(cell)) continuation = Continuation::other_maximum;
    }
  };
  if (differs_only_in(column_, roster_.sheet, other)) {
    for (const Person& person : roster_.people) keep(person.row, column_, person);
    return continuation;
  }

  // The roster may be a newer one. Nothing is lost if the teacher changed only grades, and the
  // roster has the same assignment and everyone with a grade.
  const Json column = written.value("column", Json());
  if (!column.is_number_unsigned() ||
      written.value("other_cells", Json()) != digest_without(column, other))
    return Continuation::other_changes;
  const Roster earlier = read_roster(file, naming);
  const std::string heading = earlier.header ? other.cell(*earlier.header, column) : "";
  if (heading != grade_heading()) return Continuation::other_changes;
  std::multimap<std::string, const Person*> people;
  for (const Person& person : roster_.people) people.emplace(identity_of(person), &person);
  for (const Person& former : earlier.people) {
    if (people.count(identity_of(former)) == 1) {
      keep(former.row, column, *people.find(identity_of(former))->second);
    } else if (!other.cell(former.row, column).empty()) {
      return Continuation::other_changes;
    }
  }
  return continuation;
} catch (const InputError&) {
  return Continuation::other_changes;
}

void Gradebook::require_scale(double most) const {
  if (maximum_at(roster_.people.front().row) && !(std::isfinite(most) && most > 0))
    throw InputError(
        "these tests have no full marks, so their scores cannot be scaled to the roster's maximum; "
        "a package states them as range or max_score");
}

std::optional<double> Gradebook::grade_of(const Attendance& attendance,
                                          const std::vector<Entrant>& rows,
                                          std::size_t roster_row) const {
  if (!attendance.hand_ins.contains(roster_row)) return std::nullopt;
  const Entrant& row = rows[attendance.hand_ins.at(roster_row)];
  if (!row.mark()) return std::nullopt;
  const Score& score = row.submission.score;
  const double points = row.overridden ? row.overridden->points : score.unrounded;
  const auto maximum = maximum_at(roster_row);
  return std::round(100 * (maximum ? points * *maximum / score.most : points)) / 100;
}

// A word in the place of a grade is a decision, such as Canvas's EX for an excused student.
bool Gradebook::is_closed(std::size_t row) const {
  const std::string cell = roster_.sheet.cell(row, column_);
  const auto says_no = [&](std::optional<std::size_t> column) {
    return column && has_item(split("No Nein Non Nee Nej Nei Nie Não Ne Ei Нет 否 いいえ", " "),
                              roster_.sheet.cell(row, *column));
  };
  // Moodle's lock follows the maximum, or the state of a marking workflow if there is one.
  return (!cell.empty() && cell != "-" && !number_in_cell(cell)) ||
         says_no(roster_.find_column("gradecanbechanged")) ||
         (is_translated_ && (says_no(column_ + 2) || says_no(column_ + 3)));
}

/// The people whom a report must name, by what became of their cell.
struct Gradebook::Changes {
  Arguments typed;
  Arguments kept;     // From the roster.
  Arguments carried;  // From an earlier run.
  Arguments closed;
  Arguments replaced;
  Arguments above_maximum;
};

std::optional<std::string> Gradebook::settle_cell(const Person& person, const std::string& mark,
                                                  Changes& changes) const {
  const std::string listed = roster_.sheet.cell(person.row, column_);
  const std::string instead = mark.empty() ? "" : ", in the place of " + mark;
  if (const auto own = typed_.find(person.row); own != typed_.end()) {
    const bool hides_listed = number_in_cell(listed) && !are_same_grade(listed, own->second);
    if (hides_listed || !are_same_grade(own->second, mark))
      changes.typed.push_back(concat(person.name, " (", own->second, instead,
                                     hides_listed ? "; the roster has " + listed : "", ')'));
    return own->second;
  }
  if (!mark.empty() && is_closed(person.row)) {
    changes.closed.push_back(concat(person.name, " (", reason_for_closing(listed), instead, ')'));
    return std::nullopt;
  }
  const WrittenGrade last =
      written_.contains(person.row) ? written_.at(person.row) : WrittenGrade{listed};
  if (!mark.empty() || last.is_rescaled) {
    if (number_in_cell(last.cell) && !are_same_grade(last.cell, mark))
      changes.replaced.push_back(
          concat(person.name, " (", last.cell, " becomes ", mark.empty() ? "none" : mark, ')'));
    return mark;
  }
  if (!last.cell.empty())
    (last.cell == listed ? changes.kept : changes.carried).push_back(person.name);
  if (const auto number = number_in_cell(last.cell);
      number && number->value > maximum_at(person.row).value_or(number->value))
    changes.above_maximum.push_back(person.name);
  return last.cell != listed ? std::optional(last.cell) : std::nullopt;
}

FilledGradebook Gradebook::fill(const Attendance& attendance, const std::vector<Entrant>& rows,
                                Notes& notes) const {
  const Spreadsheet& sheet = roster_.sheet;
  const char* const decimal_mark = uses_decimal_comma() ? "," : ".";
  std::map<std::size_t, std::string> cells;
  Json record = {{"column", column_}, {"other_cells", digest_without(column_, sheet)}};
  Changes changes;
  for (const Person& person : roster_.people) {
    const auto grade = grade_of(attendance, rows, person.row);
    const auto cell = settle_cell(
        person, grade ? replace_all(format_points(*grade), ".", decimal_mark) : "", changes);
    if (cell || column_ == sheet.width()) cells[person.row] = cell.value_or("");
    if (cell) record[concat(person.row)] = typed_.contains(person.row) ? "" : *cell;
    record[listed_key(person.row)] = sheet.cell(person.row, column_);
    record[maximum_key(person.row)] = maximum_json(person.row);
  }
  doubt_cells("the gradebook keeps what was typed into it for ", changes.typed, notes,
              "; empty a cell to get the mark from this run, or use --overrides, which the "
              "students' pages show too");
  doubt_cells("with no new mark, the gradebook keeps an earlier run's grade for ", changes.carried,
              notes, "; empty a cell to drop it");
  doubt_cells("the gradebook leaves the roster's cell as it is for ", changes.closed, notes);
  doubt_cells("the gradebook keeps an earlier grade above the maximum for ", changes.above_maximum,
              notes);
  if (column_ == sheet.width()) {
    if (roster_.header) cells[*roster_.header] = grade_heading();
    notes.push_back(
        {"the roster has no column called Grade, so the gradebook has a new last one; "
         "--grade-column names another"});
  }
  if (!maximum_at(roster_.people.front().row))
    notes.push_back(
        {"the roster gives no maximum, so the grades are the scores; --grade-out-of scales them"});
  doubt_cells("the problem's scoring gives a mark below 0 to ", with_negative_marks(rows), notes);
  doubt_cells("the gradebook replaces the earlier grade of ", changes.replaced, notes);
  if (!changes.kept.empty())
    notes.push_back({"with no new mark, the gradebook keeps the earlier grade of " +
                     printable(join(changes.kept, "; "))});
  return {sheet.with_cells(column_, cells), json_text(record)};
}

}  // namespace maze::harness
