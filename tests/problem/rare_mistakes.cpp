// One solution with many rare mistakes, of which its argument switches one on. Without an argument
// it lists them, and with "none" it is right. They measure the judge data; a model wrote them.
//
// A capacity that runs out ends the program, as the overrun of an array may.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace {

/// Each has a number: a capacity, a period, or the value at which it strikes.
// clang-format off
const std::multimap<std::string, int> all_mistakes = {
    {"input-bytes", 1 << 20}, {"input-bytes", 2'550'000}, {"output-bytes", 1 << 20},
    {"output-bytes", 1'500'000}, {"queue-never-reset", 1'000'000}, {"queue-never-reset", 2'400'000},
    {"infinity-is", 777}, {"infinity-is", 999}, {"infinity-is", 1234}, {"infinity-is", 1536},
    {"last-block-lost", 512}, {"last-block-lost", 1000}, {"last-block-lost", 1280},
    {"gives-up-past-depth", 255}, {"gives-up-past-depth", 1000}, {"gives-up-past-depth", 1500},
    {"walls", 2048}, {"walls", 2400}, {"components", 256}, {"components", 1000},
    {"label-wraps-at", 256}, {"dead-ends", 512}, {"dead-ends", 700}, {"turns", 1024}, {"turns", 1500},
    {"ties-on-route", 256}, {"ring-queue", 300}, {"ring-queue", 350}, {"wide-layer-then-long-route", 200},
    {"fewer-turns-win-after", 60}, {"fewer-turns-win-after", 300}, {"ties-by-letter-sum-after", 100},
    {"stamp-period", 100}, {"stamp-period", 127}, {"stamp-period", 255}, {"stamp-period", 333},
    {"stamp-period", 512}, {"wall-stamp-period", 128}, {"wall-stamp-period", 255},
    {"reuses-answer-for-same-walls-from", 12}, {"reuses-answer-for-same-ends-from", 12},
    {"reuses-answer-for-same-first-rows", 40}, {"reverses-answer-for-swapped-ends-from", 12},
    {"far-corner-lost-at-size", 17}, {"far-corner-lost-at-size", 32}, {"far-corner-lost-at-size", 41},
    {"detour-of-close-ends", 1300}, {"long-route-among-components", 300},
    {"last-move-wins-at-depth", 1000}, {"last-move-wins-at-depth", 1024}, {"last-move-wins-at-depth", 1357},
    {"last-move-wins-before-target", 999}, {"last-move-wins-before-target", 1280}};
// clang-format on

struct Grid {
  int size = 0;
  std::string cells;  // With a border of walls, in rows of `stride`.
  int start = 0;
  int target = 0;
};

constexpr int stride = 52;
constexpr std::array<int, 4> offsets = {stride, -1, 1, -stride};
constexpr const char* letters = "DLRU";

int turns_of(const std::string& route) {
  int turns = 0;
  for (std::size_t i = 1; i < route.size(); ++i) turns += route[i] != route[i - 1] ? 1 : 0;
  return turns;
}

class Solver {
 public:
  explicit Solver(const std::string& mistake)
      : name_(mistake.substr(0, mistake.rfind('-'))),
        number_(static_cast<int>(
            std::strtol(mistake.substr(mistake.rfind('-') + 1).c_str(), nullptr, 10))) {}

  void hold(const char* what, std::int64_t amount) const {
    if (name_ == what && amount > number_) std::exit(1);
  }

  std::string answer(const Grid& grid) {
    std::string route = reused_answer(grid);
    if (route.empty()) route = solve(grid);
    previous_ = grid;
    return previous_answer_ = route;
  }

 private:
  [[nodiscard]] std::string reused_answer(const Grid& grid) const {
    if (grid.size != previous_.size || grid.size < number_) return "";
    const bool same_walls = grid.cells == previous_.cells;
    const bool same_ends = grid.start == previous_.start && grid.target == previous_.target;
    const auto top = static_cast<std::size_t>(number_) * stride;
    if ((name_ == "reuses-answer-for-same-walls-from" && same_walls &&
         grid.start == previous_.start) ||
        (name_ == "reuses-answer-for-same-ends-from" && same_ends && previous_answer_ == "-1") ||
        (name_ == "reuses-answer-for-same-first-rows" && same_ends &&
         grid.cells.compare(0, top, previous_.cells, 0, top) == 0)) {
      return previous_answer_;
    }
    if (name_ != "reverses-answer-for-swapped-ends-from" || !same_walls ||
        previous_answer_ == "-1" || grid.start != previous_.target ||
        grid.target != previous_.start) {
      return "";
    }
    std::string reversed(previous_answer_.rbegin(), previous_answer_.rend());
    for (char& move : reversed) move = letters[3 - std::string(letters).find(move)];
    return reversed;
  }

  /// Labels every open cell, and returns how many components there are.
  int label_components(const Grid& grid) {
    labels_.assign(grid.cells.size(), 0);
    int count = 0;
    int dead_ends = 0;
    for (int first = 0; first < static_cast<int>(grid.cells.size()); ++first) {
      if (grid.cells[first] == '#' || labels_[first] != 0) continue;
      labels_[first] = ++count;
      for (std::vector<int> pending{first}; !pending.empty();) {
        const int cell = pending.back();
        pending.pop_back();
        int ways = 0;
        for (const int offset : offsets) {
          if (grid.cells[cell + offset] == '#') continue;
          ++ways;
          if (labels_[cell + offset] == 0) labels_[pending.emplace_back(cell + offset)] = count;
        }
        dead_ends += ways == 1 ? 1 : 0;
      }
    }
    hold("dead-ends", dead_ends);
    hold("components", count);
    return count;
  }

  /// From T, so that each cell's distance is known. Returns the greatest.
  int search(const Grid& grid) {
    const bool stamps = name_.find("stamp-period") != std::string::npos;
    stamp_ = stamps ? stamp_ % number_ + 1 : stamp_ + 1;
    for (int cell = 0; name_ == "wall-stamp-period" && cell < (grid.size + 1) * stride; ++cell) {
      if (grid.cells[cell] == '#' && cell % stride <= grid.size) seen_[cell] = stamp_;
    }
    distance_.assign(grid.cells.size(), -1);
    std::vector<int> queue{grid.target};
    distance_[grid.target] = 0;
    seen_[grid.target] = stamp_;
    widest_at_ = -1;
    for (std::size_t head = 0; head < queue.size() && queue[head] != grid.start; ++head) {
      const auto waiting = static_cast<int>(queue.size() - head);
      hold("ring-queue", waiting);
      if (waiting > 200) widest_at_ = distance_[queue[head]];
      for (const int offset : offsets) {
        const int next = queue[head] + offset;
        if (grid.cells[next] == '#' || seen_[next] == stamp_) continue;
        seen_[next] = stamp_;
        distance_[next] = distance_[queue[head]] + 1;
        queue.push_back(next);
      }
    }
    hold("queue-never-reset", pushed_ += static_cast<std::int64_t>(queue.size()));
    return distance_[queue.back()];
  }

  /// Takes the first move that gets closer, or the last.
  [[nodiscard]] std::string descend(const Grid& grid, bool first) const {
    std::string route;
    int ties = 0;
    for (int cell = grid.start; cell != grid.target;
         cell += offsets[std::string(letters).find(route.back())]) {
      std::string closer;
      for (int move = 0; move < 4; ++move) {
        if (distance_[cell + offsets[move]] == distance_[cell] - 1) closer += letters[move];
      }
      const bool slips = (name_ == "last-move-wins-at-depth" && std::ssize(route) == number_) ||
                         (name_ == "last-move-wins-before-target" && distance_[cell] == number_);
      route += first && !slips ? closer.front() : closer.back();
      hold("ties-on-route", ties += closer.size() > 1 ? 1 : 0);
    }
    return route;
  }

  /// What goes wrong when two long routes tie all the way.
  [[nodiscard]] std::string break_tie(const Grid& grid, const std::string& route) const {
    const std::string other = descend(grid, false);
    int apart = 0;
    int weight = 0;
    for (std::size_t i = 0, here = 0, there = 0; i < route.size(); ++i) {
      here += offsets[std::string(letters).find(route[i])];
      there += offsets[std::string(letters).find(other[i])];
      apart += here != there ? 1 : 0;
      weight += (other[i] == 'U' ? 1 : 0) - (route[i] == 'U' ? 1 : 0);
    }
    const bool other_wins =
        name_ == "fewer-turns-win-after" ? turns_of(other) + 20 < turns_of(route) : weight < 0;
    return apart > number_ && other_wins ? other : route;
  }

  std::string solve(Grid grid) {
    hold("walls", std::count(grid.cells.begin(), grid.cells.end(), '#') -
                      (stride * stride - grid.size * grid.size));
    if (name_ == "far-corner-lost-at-size" && grid.size == number_)
      grid.cells[grid.size * stride + grid.size] = '#';
    const bool labels = name_.find("components") != std::string::npos || name_ == "dead-ends" ||
                        name_ == "label-wraps-at";
    const int components = labels ? label_components(grid) : 0;
    const int depth = search(grid);
    const int length = distance_[grid.start];
    if (length < 0) {
      hold("gives-up-past-depth", depth);
      return name_ == "label-wraps-at" &&
                     (labels_[grid.start] - labels_[grid.target]) % number_ == 0
                 ? ""
                 : "-1";
    }
    if (name_ == "infinity-is" && length == number_) return "-1";
    if (name_ == "last-block-lost" && length % number_ == 0) return "";
    if (widest_at_ >= 0) hold("wide-layer-then-long-route", std::int64_t{length - widest_at_} * 5);
    if (std::abs(grid.start - grid.target) <= 2) hold("detour-of-close-ends", length);
    if (components > 100) hold("long-route-among-components", length);
    const std::string route = descend(grid, true);
    hold("turns", turns_of(route));
    return name_.find("-after") != std::string::npos ? break_tie(grid, route) : route;
  }

  std::string name_;
  int number_;
  Grid previous_;
  std::string previous_answer_;
  std::vector<int> labels_;
  std::vector<int> distance_;
  std::vector<int> seen_ = std::vector<int>(std::size_t{stride} * stride);
  int stamp_ = 0;
  int widest_at_ = -1;
  std::int64_t pushed_ = 0;
};

Grid read_grid() {
  Grid grid{0, std::string(std::size_t{stride} * stride, '#')};
  std::cin >> grid.size;
  std::string row;
  for (std::size_t at = 1; static_cast<int>(at) <= grid.size && std::cin >> row; ++at) {
    grid.cells.replace(at * stride + 1, row.size(), row);
  }
  grid.start = static_cast<int>(grid.cells.find('S'));
  grid.target = static_cast<int>(grid.cells.find('T'));
  grid.cells[grid.start] = grid.cells[grid.target] = '.';
  return grid;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) {
    for (const auto& [name, number] : all_mistakes) std::cout << name << '-' << number << '\n';
    return 0;
  }
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  Solver solver(argv[1]);
  std::int64_t read = 0;
  std::int64_t written = 0;
  int cases = 0;
  for (std::cin >> cases; cases > 0; --cases) {
    const Grid grid = read_grid();
    solver.hold("input-bytes", read += grid.size * (grid.size + 1) + 3);
    const std::string route = solver.answer(grid);
    solver.hold("output-bytes", written += static_cast<std::int64_t>(route.size()) + 1);
    std::cout << route << '\n';
  }
}
