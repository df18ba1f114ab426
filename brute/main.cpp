#include "brute/shortest_routes.hpp"
#include "brute/statistics.hpp"
#include "common/command_line.hpp"
#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/output_guard.hpp"
#include "maze/maze_reader.hpp"

namespace maze::brute {
namespace {

constexpr std::uint64_t default_budget = 10'000;
constexpr std::uint64_t default_list_limit = 1'000;

void list_routes(const ShortestRoutes& routes, const Count& count, std::uint64_t limit,
                 BufferedOutput& output) {
  std::uint64_t listed = 0;
  routes.for_each([&](const Route& route) {
    output.write_line(route);
    return ++listed < limit;
  });
  if (count == 0) output.write_line(no_route);
  if (count > listed) output.write_line(concat("... and ", Count(count - listed).str(), " more"));
}

int solve_file(const CommandLine& command) {
  const std::uint64_t budget = command.number("budget", 0, 10'000'000).value_or(default_budget);
  const std::uint64_t list_limit = command.number("limit", 1).value_or(default_list_limit);
  const bool counting = command.has("count");
  const bool listing = command.has("list");
  const auto stats_path = command.text("stats");
  if (stats_path) OutputGuard({command.input_path()}).claim_file("--stats", *stats_path);

  MazeReader reader(ByteSource::open(command.input_path()));
  BufferedOutput output;
  Statistics statistics;
  for (Maze maze; reader.next(maze);) {
    const ShortestRoutes routes(maze);
    const Count count = routes.count();
    const bool enumerable = count <= budget;
    const auto smallest =
        enumerable ? routes.smallest_by_enumeration() : routes.smallest_by_dynamic_programming();

    if (listing && reader.case_number() > 1) output.write_line("");
    if (counting) output.write_line(count.str());
    if (listing) list_routes(routes, count, list_limit, output);
    if (!counting && !listing) output.write_line(smallest ? *smallest : no_route);

    statistics += {.mazes = 1,
                   .unreachable = smallest ? 0U : 1U,
                   .with_ties = count > 1 ? 1U : 0U,
                   .enumerated = smallest && enumerable ? 1U : 0U,
                   .implicit = enumerable ? 0U : 1U,
                   .longest_route = smallest ? smallest->size() : 0};
  }
  output.flush();
  if (stats_path) write_file(*stats_path, format_statistics(statistics));
  return exit_status::success;
}

}  // namespace
}  // namespace maze::brute

int main(int argc, char** argv) {
  using maze::concat;
  const maze::ProgramInfo info{
      .name = "maze-brute",
      .usage =
          "[INPUT] [options]\n\n"
          "Prints each maze's smallest shortest route, or -1, by comparing all of them.",
      .example = "maze-generator --shape ties --size 5 --cases 1 | maze-brute --count --list",
      .options = {{"count", "", "print the exact number of shortest routes instead"},
                  {"list", "", "print the shortest routes instead; a blank line separates cases"},
                  {"limit", "N",
                   concat("list at most N routes a maze (default ", maze::brute::default_list_limit,
                          ")")},
                  {"budget", "N",
                   concat("visit every route if there are at most N, else use dynamic "
                          "programming (default ",
                          maze::brute::default_budget, ")")},
                  {"stats", "FILE", "write figures about the input as JSON"}},
      .max_operands = 1};
  return maze::run_main(info, argc, argv, maze::brute::solve_file);
}
