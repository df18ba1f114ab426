// The results of grading: as a table, as JSON, as a spreadsheet, and as pages.
#pragma once

#include <string>
#include <vector>

#include "harness/judge/entrant.hpp"
#include "harness/judge/roster/gradebook.hpp"
#include "harness/judge/similarity/similarity.hpp"

namespace maze::harness {

/// Where the students' pages go, and which earlier ones are out of date.
struct PageFiles {
  std::vector<fs::path> pages = {};     // By row.
  std::vector<fs::path> outdated = {};  // Pages of these students under names that they had before.
  Notes notes = {};
};

PageFiles plan_pages(const fs::path& folder, const std::vector<Entrant>& rows);

/// The address of `target` for a link in `page`.
std::string link_between(const fs::path& page, const fs::path& target);

struct GradingReport {
  std::string title;
  std::string choice = {};  // The problem's.
  TestSet set = {};
  std::vector<Entrant> rows = {};
  PageFiles page_files = {};
  Arguments page_links = {};  // By row: from the teacher's page to the student's.
  std::optional<Attendance> attendance = std::nullopt;
  FilledGradebook gradebook = {};  // If one was asked for.
  Similarity similarity = {};
  std::vector<fs::path> graders = {};                          // No student's page quotes them.
  std::shared_ptr<const TemporaryFolder> unpacked_tests = {};  // Holds those of an archive.
  std::shared_ptr<const TemporaryFolder> unpacked_problem = {};
  Notes notes = {};
  Doubts doubts = {};  // About the whole run. Each row has its own besides.
  std::optional<std::uint64_t> seed = std::nullopt;  // If the kit made the tests.
  bool sandboxed = false;
  bool by_student = false;
  std::size_t skipped_files = 0;
  std::size_t reused = 0;  // Submissions whose results came from an earlier run.
};

/// "3 submissions on 36 tests: 2 AC, 1 WA".
std::string format_totals(const GradingReport& report);

/// Sentences on who handed in nothing, and on the hand-ins that match nobody.
std::vector<std::string> attendance_lines(const GradingReport& report);

/// The others whose code is the same but for blanks.
std::vector<std::string> twins_of(const Entrant& row, const GradingReport& report);

/// By row: the others whose code is similar, the most similar first, and at most ten.
std::vector<Arguments> similar_names(const GradingReport& report);

std::string format_table(const GradingReport& report);
std::string format_json(const GradingReport& report);
std::string format_csv(const GradingReport& report);

/// Each is self-contained, and has no scripts.
std::string format_html(const GradingReport& report);
std::string format_feedback(const GradingReport& report, const Entrant& row);

}  // namespace maze::harness
