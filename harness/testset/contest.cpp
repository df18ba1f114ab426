#include "harness/testset/contest.hpp"

#include <fmt/format.h>

#include "common/lines.hpp"
#include "common/output_guard.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/build/toolchain.hpp"
#include "harness/formats/write/statement_tools.hpp"
#include "harness/formats/write/storage.hpp"

namespace maze::harness {
namespace {

struct ProblemRow {
  Contest::Entry entry;
  int status = exit_status::success;
  std::string error = {};
  Doubts doubts = {};
  Arguments figures = {"-", "-", "-"};
  Json report = Json::object();
};

/// The tests, the slowest accepted solution and the fastest that is filed as too slow.
Arguments figures_of(const Audit& audit) {
  std::optional<Margin> accepted;
  std::optional<Margin> slow;
  for (const AuditedSolution& solution : audit.solutions) {
    if (!solution.margin) continue;
    if (solution.known.expectation.is_accepted() &&
        solution.margin->share >= accepted.value_or(Margin{}).share)
      accepted = solution.margin;
    if (solution.known.expectation.filed_as == Verdict::time_limit &&
        (!slow || solution.margin->share < slow->share))
      slow = solution.margin;
  }
  const auto shown = [](const std::optional<Margin>& margin) {
    return margin ? fmt::format("{}{:.2f}x", margin->was_stopped ? ">" : "", margin->share) : "-";
  };
  return {concat(audit.set.tests.size()), shown(accepted), shown(slow)};
}

class ContestRun {
 public:
  ContestRun(const CommonOptions& options, const Contest& contest)
      : options_(options), contest_(contest) {
    std::vector<fs::path> inputs = {contest.folder / "problems.yaml",
                                    contest.folder / "contest.yaml"};
    for (const Contest::Entry& entry : contest.problems) inputs.push_back(entry.package);
    if (const auto file = options.path("json")) OutputGuard(inputs).claim_file("--json", *file);
    if (out_ && is_one_file(*out_)) ending_ = out_->extension();
    if (out_ && !ending_.empty()) out_->replace_extension();
  }

  int run() {
    int worst = exit_status::success;
    for (const Contest::Entry& entry : contest_.problems) {
      print(concat("== ", printable(entry.label), ": ", printable(entry.package.string()), '\n'));
      ProblemRow& row = rows_.emplace_back(ProblemRow{entry});
      try {
        std::tie(row.status, row.error) = attempt_problem([&] { return run_problem(row); });
      } catch (const MissingTool&) {
        // The script installs it and starts again, which these would be in the way of.
        for (const fs::path& path : new_exports_) fs::remove_all(path);
        throw;
      }
      worst = std::max(worst, row.status);
      print("\n");
    }
    deliver({[&] { write_json(worst); }, [&] { print(table(worst)); }});
    return worst;
  }

 private:
  int run_problem(ProblemRow& row) {
    CommonOptions own = options_;
    own.set("problem", row.entry.package);
    own.erase("json");
    own.on_note = print_note;
    if (out_) {
      const fs::path path =
          *out_ / concat(real_path(row.entry.package).filename().string(), ending_);
      own.set("set", path);
      fs::create_directories(*out_);
      if (!fs::exists(path)) new_exports_.push_back(path);
    }
    const TestsetResult result = run_testset(own);
    row.doubts = result.doubts;
    row.figures = figures_of(result.audit);
    if (options_.has("json"))
      row.report = parse_json(format_json(result.audit, result.notes, result.doubts));
    return report_testset(own, result);
  }

  void write_json(int worst) const {
    const auto file = options_.path("json");
    if (!file) return;
    Json json = {{"format_version", 1},
                 {"contest", contest_.title},
                 {"passed", worst == exit_status::success},
                 {"problems", Json::array()}};
    Doubts doubts;
    for (const ProblemRow& row : rows_) {
      const std::string id = row.entry.package.filename();
      Json problem = {{"label", row.entry.label},
                      {"id", id},
                      {"status", row.status},
                      {"error", row.error.empty() ? Json() : Json(row.error)},
                      {"doubts", Json::array()}};
      problem.update(row.report);
      problem["passed"] = row.status == exit_status::success;
      json["problems"].push_back(problem);
      for (const Doubt& each : row.doubts)
        doubts.push_back({each.kind, concat(id, ": ", each.cause), each.remedy});
    }
    add_remarks(json, {}, doubts, worst == exit_status::success);
    write_file(*file, json_text(json));
  }

  [[nodiscard]] std::string table(int worst) const {
    const bool is_audit = options_.has("audit");
    Table lines = {{"", "problem", "result", "tests", "slowest AC", "fastest TLE", "doubts"}};
    std::size_t sound = 0;
    std::size_t doubted = 0;
    for (const ProblemRow& row : rows_) {
      const char* const result = !row.error.empty() ? "BROKEN"
                                 : row.status != 0  ? "FAILED"
                                 : is_audit         ? "passed"
                                                    : "written";
      Arguments& line = lines.emplace_back(Arguments{
          printable(row.entry.label), printable(row.entry.package.filename().string()), result});
      append(line, row.figures);
      line.push_back(!row.error.empty()   ? first_line(row.error)
                     : row.doubts.empty() ? "none"
                                          : summary_of(row.doubts));
      sound += row.status == exit_status::success ? 1 : 0;
      doubted += row.doubts.empty() ? 0 : 1;
    }
    for (Arguments& line : lines) {
      if (!is_audit) line.erase(line.begin() + 4, line.begin() + 6);
    }
    return concat(printable(contest_.title), ": ", sound, " of ", counted(rows_.size(), "problem"),
                  is_audit ? " passed" : " written", out_ ? " to " + printable(out_->string()) : "",
                  doubted > 0 ? concat("; ", doubted, " in DOUBT") : "",
                  worst == exit_status::success ? "" : "; the rest FAILED",
                  is_audit ? ". Times are in time limits.\n" : ".\n", aligned(lines));
  }

  const CommonOptions& options_;
  const Contest& contest_;
  std::optional<fs::path> out_ =
      options_.path("set");  // A folder, with an export for each problem.
  std::string ending_;       // Of those, if each is one file.
  std::vector<fs::path> new_exports_;
  std::vector<ProblemRow> rows_;
};

}  // namespace

std::pair<int, std::string> attempt_problem(const std::function<int()>& work) try {
  return {work(), ""};
} catch (const std::exception& error) {
  if (dynamic_cast<const MissingTool*>(&error) != nullptr && has_wished()) throw;
  print_error(concat("maze-testset: ", printable_lines(error.what()), '\n'));
  return {is_users_to_fix(error) ? exit_status::bad_usage : exit_status::toolkit_failed,
          error.what()};
}

int run_contest(const CommonOptions& options, const Contest& contest) {
  return ContestRun(options, contest).run();
}

}  // namespace maze::harness
