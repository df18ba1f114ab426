// A roster with its grades filled in, and every other byte as it was.
#pragma once

#include "common/json.hpp"
#include "harness/judge/roster/attendance.hpp"

namespace maze::harness {

/// What the user states where the roster leaves it open.
struct GradeColumn {
  std::optional<std::string> heading;
  std::optional<double> maximum;
};

struct FilledGradebook {
  std::string bytes = {};
  std::string record = {};  // Of the cells that the kit wrote. It tells them from typed ones later.
  fs::path file = {};
};

/// A hidden file beside the gradebook.
fs::path record_of_gradebook(const fs::path& gradebook);

/// Whether a gradebook's typed grades can be kept, or else why not.
enum class Continuation { possible, other_changes, other_maximum };

class Gradebook {
 public:
  /// `roster` must outlive it. Throws InputError if it is unclear where grades go, or out of what.
  Gradebook(const Roster& roster, const GradeColumn& stated);

  /// Whether `file` is this roster, or an earlier one, with other grades. If so, those that the kit
  /// did not write stay.
  Continuation continue_from(const fs::path& file, const Naming& naming);

  /// Throws InputError if marks out of `most` cannot be scaled to the roster's maximum.
  void require_scale(double most) const;

  /// A cell stays as it is unless its student has a mark, and the cell is open to one.
  FilledGradebook fill(const Attendance& attendance, const std::vector<Entrant>& rows,
                       Notes& notes) const;

 private:
  struct Changes;
  /// A grade that an earlier run wrote.
  struct WrittenGrade {
    std::string cell;
    bool is_rescaled = false;  // It was out of another maximum.
  };

  /// What to write, if the roster's cell is not to stay. `mark` is empty if there is none.
  std::optional<std::string> settle_cell(const Person& person, const std::string& mark,
                                         Changes& changes) const;
  [[nodiscard]] std::string grade_heading() const;
  [[nodiscard]] std::string maximum_cell(std::size_t row) const;
  [[nodiscard]] std::optional<double> maximum_at(std::size_t row) const;
  [[nodiscard]] Json maximum_json(std::size_t row) const;
  [[nodiscard]] std::optional<double> grade_of(const Attendance& attendance,
                                               const std::vector<Entrant>& rows,
                                               std::size_t roster_row) const;
  [[nodiscard]] bool is_closed(std::size_t row) const;
  [[nodiscard]] bool uses_decimal_comma() const;

  const Roster& roster_;
  std::size_t column_;
  std::optional<double> stated_maximum_;
  std::optional<std::size_t> maximum_column_;
  bool is_translated_;
  Arguments maxima_;                          // The first two different ones in that column.
  std::map<std::size_t, std::string> typed_;  // By row.
  std::map<std::size_t, WrittenGrade> written_;
};

}  // namespace maze::harness
