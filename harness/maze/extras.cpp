#include "harness/maze/extras.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

#include "brute/statistics.hpp"
#include "checker/check.hpp"
#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "generator/features.hpp"
#include "maze/drawing.hpp"
#include "maze/maze_reader.hpp"

namespace maze::harness {
namespace {

// In an SVG, one unit is one cell, and a cell's centre has the cell's own coordinates.

/// Each run of walls in a row is one stroke, a cell thick.
std::string wall_path(const Maze& maze) {
  std::string path;
  for (const Cell cell : maze.cells()) {
    if (maze.is_open(cell) || (cell.col > 0 && !maze.is_open(step(cell, 'L')))) continue;
    Cell end = cell;
    while (maze.contains(end) && !maze.is_open(end)) ++end.col;
    path += fmt::format("M{} {}h{}", cell.col - 0.5, cell.row, end.col - cell.col);
  }
  return path;
}

std::string grid_path(int size) {
  std::string path;
  for (int line = 1; line < size; ++line) {
    path += fmt::format("M-.5 {0}h{1}M{0} -.5v{1}", line - 0.5, size);
  }
  return path;
}

std::string route_path(const std::vector<Cell>& cells) {
  std::string path;
  for (const Cell cell : cells) {
    path += fmt::format("{}{} {}", path.empty() ? 'M' : ' ', cell.col, cell.row);
  }
  return path;
}

std::string endpoint(Cell cell, char letter, double radius) {
  return fmt::format(
      R"svg(<g class="end" transform="translate({} {}) scale({:.2f})">)svg"
      R"(<circle r="1" fill="#fff" stroke="#1f2430" stroke-width=".12"/>)"
      R"(<text y=".45" font-size="1.3" font-family="sans-serif" font-weight="bold" text-anchor="middle">{}</text></g>)",
      cell.col, cell.row, radius, letter);
}

bool is_route(const std::string& answer) {
  return !answer.empty() && has_item(moves, answer[0]);
}

std::string maze_svg(const checker::Evidence& bad_case) {
  const Maze& maze = bad_case.maze;
  const std::vector<Cell> expected = walk(maze, bad_case.expected);
  const std::vector<Cell> actual = walk(maze, bad_case.actual);
  // The margin shows a step that leaves the grid.
  const int size = maze.size();
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="A maze, with the routes that its caption names" width="{0}" )"
      R"(viewBox="-1.5 -1.5 {1} {1}"><rect class="floor" x="-.5" y="-.5" width="{2}" height="{2}" )"
      R"(fill="#f4f5f7" stroke="#39404e" stroke-width=".04"/>)",
      std::min(560, 44 * (size + 2)), size + 2, size);
  const auto stroke = [&svg](const char* kind, const std::string& path, const char* colour,
                             double width, bool round) {
    svg += fmt::format(R"(<path class="{}" d="{}" fill="none" stroke="{}" stroke-width="{}"{}/>)",
                       kind, path, colour, width,
                       round ? R"( stroke-linecap="round" stroke-linejoin="round")" : "");
  };
  stroke("lines", grid_path(size), "#d5d9e0", 0.03, false);
  stroke("wall", wall_path(maze), "#39404e", 1.02, false);
  stroke("expected", route_path(expected), "#7db8f0", 0.5, true);
  stroke("actual", route_path(actual), "#c93a00", 0.18, true);
  if (maze.has_endpoints()) {
    const double radius = std::max(0.3, maze.size() / 60.0);  // Legible in a large maze too.
    const Cell parting =
        actual[std::min(common_prefix(bad_case.expected, bad_case.actual), actual.size() - 1)];
    if (is_route(bad_case.expected) && is_route(bad_case.actual))
      svg += fmt::format(R"(<circle class="parting" cx="{}" cy="{}" r="{:.2f}" fill="none" )"
                         R"(stroke="#a100a1" stroke-width="{:.2f}"/>)",
                         parting.col, parting.row, 1.6 * radius, radius / 5);
    svg += endpoint(maze.start(), 'S', radius) + endpoint(maze.target(), 'T', radius);
  }
  return svg + "</svg>";
}

constexpr std::size_t quoted_moves = 24;

std::string quote_from(const std::string& answer, std::size_t first) {
  const std::string part = printable(answer.substr(std::min(first, answer.size()), quoted_moves));
  return concat('"', first > 0 ? "..." : "", part,
                answer.size() > first + quoted_moves ? "...\"" : "\"");
}

std::string caption_of(const checker::Evidence& bad_case, std::size_t shared, std::size_t first) {
  if (!bad_case.maze.has_endpoints()) return "This maze lacks S or T, so there is no route.";
  if (!is_route(bad_case.expected)) return "T cannot be reached from S.";
  if (!is_route(bad_case.actual))
    return concat("The shortest route has ", counted(bad_case.expected.size(), "move"), '.');
  const std::string range = first > 0 ? concat(" Both quotes start at move ", first + 1, '.') : "";
  if (shared == bad_case.actual.size())
    return concat("The route is right up to the ring, but stops there, after move ", shared, " of ",
                  bad_case.expected.size(), '.', range);
  return concat("The routes part at the ring, with move ", shared + 1, '.', range);
}

/// The maze with both routes and a ring where they part, after the `earlier` cases of its input.
/// Each SVG can stand in a page or in a file of its own.
Picture picture_of(checker::Evidence bad_case, const std::vector<Maze>& earlier, bool has_output) {
  // No useful route is this long.
  bad_case.actual = bad_case.actual.substr(0, std::size_t{max_size} * max_size);
  const std::size_t shared = common_prefix(bad_case.expected, bad_case.actual);
  const std::size_t first = shared < quoted_moves - 4 ? 0 : shared - quoted_moves / 2;
  Picture picture{.svg = maze_svg(bad_case),
                  .expected = quote_from(bad_case.expected, first),
                  .actual = !has_output               ? ""
                            : bad_case.actual.empty() ? "nothing"
                                                      : quote_from(bad_case.actual, first),
                  .caption = caption_of(bad_case, shared, first),
                  .draws_expected = is_route(bad_case.expected),
                  .draws_actual = is_route(bad_case.actual),
                  .input = format_input({bad_case.maze})};
  if (bad_case.case_number > 1)
    picture.caption.insert(0, concat("Case ", bad_case.case_number, ". "));
  for (const Maze& maze : earlier) picture.earlier_cases.push_back(maze_svg({0, maze, "", ""}));
  return picture;
}

/// Empty if the input is some other problem's.
std::vector<Maze> mazes_of(std::string_view input) {
  try {
    return read_mazes(ByteSource::in_memory("input", input));
  } catch (const InputError&) {
    return {};
  }
}

constexpr std::size_t most_drawn = 3;

class MazeExtras : public Extras {
 public:
  explicit MazeExtras(bool answers_are_routes) : routes_(answers_are_routes) {}

  [[nodiscard]] std::shared_ptr<const Extras> for_inputs_only() const override {
    return std::make_shared<MazeExtras>(false);
  }

  [[nodiscard]] bool resembles_input(std::string_view text) const override {
    const std::string start = normalize_text(std::string(text.substr(0, 8192)));
    const auto is_row = [](std::string_view word) {
      return word.find_first_not_of(".#ST") == std::string_view::npos;
    };
    return std::ranges::any_of(split(start, whitespace), is_row) &&
           start.find_first_of("ST") != std::string::npos;
  }

  [[nodiscard]] std::string clean_input(const std::string& name, std::string text) const override {
    return format_input(read_mazes(ByteSource::in_memory(printable(name), text)));
  }

  [[nodiscard]] std::optional<ShrinkPlan> shrink_plan(const FailedRun& run) const override {
    if (mazes_of(run.input).empty()) return std::nullopt;
    // A thousand tiny mazes can be slow for reasons of their own.
    return maze_shrink_plan(run.verdict != Verdict::time_limit);
  }

  [[nodiscard]] std::string describe(std::string_view input) const override {
    const std::vector<Maze> mazes = mazes_of(input);
    if (mazes.empty()) return Extras::describe(input);
    int size = 0;
    for (const Maze& maze : mazes) size = std::max(size, maze.size());
    if (mazes.size() == 1) return fmt::format("one {0}x{0} maze", size);
    return fmt::format("{0} mazes of up to {1}x{1}", mazes.size(), size);
  }

  [[nodiscard]] std::string explain(const FailedRun& run, bool is_minimal) const override {
    const std::vector<Maze> mazes = mazes_of(run.input);
    if (mazes.empty() || !run.dialogue.empty()) return Extras::explain(run, is_minimal);
    const auto bad_case = find_bad_case(run);
    const bool few = mazes.size() <= most_drawn;

    std::string text;
    for (std::size_t number = 1; number <= mazes.size(); ++number) {
      const bool is_bad = bad_case && bad_case->case_number == number;
      if (!is_bad && !few) continue;
      text += mazes.size() > 1 ? fmt::format("\nCase {}:\n", number) : "\n";
      text += is_bad ? draw_comparison(bad_case->maze, bad_case->expected, bad_case->actual,
                                       View::cropped)
                     : draw_maze(mazes[number - 1], View::cropped);
    }
    if (!bad_case && few) text += quote_lines("Expected", run.answer);
    if (!bad_case && run.output_was_judged()) text += quote_lines("Actual", run.output);
    const std::string hint = is_minimal ? hint_on_minimal(run) : "";
    return hint.empty() ? text : concat(text, '\n', hint, '\n');
  }

  [[nodiscard]] std::string hint_on_minimal(const FailedRun& run) const override {
    const std::string kind = kind_of_mistake(run);
    if (kind == checker::missing_line_feed) return "End each answer with a line feed.";
    const std::size_t cases = mazes_of(run.input).size();
    if (kind == "too few answers" && cases > 1)
      return "The first line gives the number of cases, and the program must answer every one.";
    return cases > 1 && cases <= most_drawn
               ? "It needs all these cases: look for state left from an earlier one."
               : "";
  }

  [[nodiscard]] std::optional<Picture> picture(const FailedRun& run) const override {
    std::vector<Maze> few = run.input.size() < 10'000 ? mazes_of(run.input) : std::vector<Maze>();
    if (few.size() > most_drawn) few.clear();
    auto bad_case = find_bad_case(run);
    // With no output to go by, only a lone maze can be blamed.
    if (routes_ && !run.output_was_judged() && few.size() == 1)
      bad_case = {1, few.back(), checker::correct_answer(few.back()), ""};
    if (!bad_case) return std::nullopt;
    few.resize(std::min<std::size_t>(few.size(), bad_case->case_number - 1));
    return picture_of(*bad_case, few, run.output_was_judged());
  }

  [[nodiscard]] std::string kind_of_mistake(const FailedRun& run) const override {
    return std::string(
        routes_ && run.output_was_judged() ? checker::check_text(run.input, run.output).kind : "");
  }

  void measure(std::string_view input, std::vector<FeatureRange>& ranges) const override {
    const std::vector<Maze> mazes = mazes_of(input);
    if (!mazes.empty()) record_feature(ranges, "mazes in a file", mazes.size());
    for (const Maze& maze : mazes) {
      record_feature(ranges, "size", maze.size());
      if (!maze.has_endpoints()) continue;
      generator::Survey survey(maze);
      for (const generator::Feature& feature : generator::all_features()) {
        if (feature.name != "unreachable")
          record_feature(ranges, feature.name, feature.measure(survey));
      }
      if (!survey.reachable())
        record_feature(ranges, "depth without a route", survey.from_start().depth());
    }
  }

  [[nodiscard]] Statistics no_statistics() const override {
    Statistics zeros;
    for (const auto& [name, field] : brute::statistics_fields) zeros[name] = 0;
    return zeros;
  }

  void add_statistics(Statistics& total, const Statistics& more) const override {
    for (auto& [name, value] : total) {
      const std::uint64_t added = more.contains(name) ? more.at(name) : 0;
      value = name == "longest_route" ? std::max(value, added) : value + added;
    }
  }

  [[nodiscard]] std::string summarize(const Statistics& total) const override {
    const auto figure = [&total](const char* name) { return with_commas(total.at(name)); };
    if (total.at("mazes") == 0) return "";
    return fmt::format(
        "  {} mazes: {} unreachable, {} with ties, longest route {}\n"
        "  brute: {} enumerated outright, {} covered implicitly\n",
        figure("mazes"), figure("unreachable"), figure("with_ties"), figure("longest_route"),
        figure("enumerated"), figure("implicit"));
  }

 private:
  [[nodiscard]] std::optional<checker::Evidence> find_bad_case(const FailedRun& run) const {
    if (!routes_ || !run.output_was_judged()) return std::nullopt;
    const checker::Result result = checker::check_text(run.input, run.output);
    return result.kind == checker::missing_line_feed ? std::nullopt : result.evidence;
  }

  bool routes_;
};

}  // namespace

KnownExtras known_extras() {
  return {{"maze", std::make_shared<MazeExtras>(true)}};
}

}  // namespace maze::harness
