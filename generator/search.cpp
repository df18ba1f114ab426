#include "generator/search.hpp"

#include <algorithm>

#include "generator/variation.hpp"

namespace maze::generator {
namespace {

/// A feature at zero lowers the product sharply but does not erase it, so the others can still
/// guide the search.
std::int64_t score_of(const Maze& maze, const std::vector<const Feature*>& features) {
  Survey survey(maze);
  std::int64_t score = 1;
  for (const Feature* feature : features) score *= 64 * feature->measure(survey) + 1;
  return score;
}

}  // namespace

Maze search(const std::vector<const Feature*>& features, int steps,
            const std::function<Maze()>& draw, Random& random) {
  Maze best = draw();
  std::int64_t best_score = score_of(best, features);
  constexpr int plain_starts = 28;
  for (int step = 0; step < steps; ++step) {
    const bool is_start = step < std::min(steps / 4, 3 * plain_starts);
    Maze candidate = is_start ? draw() : best;
    // Some extremes lie two edits away from any shape, with something worse in between.
    for (int edits = step < plain_starts && is_start ? 0 : random.below(3); edits > 0; --edits) {
      (is_start || random.one_in(4) ? vary : flip_cell)(candidate, random);
    }
    if (!is_start && candidate == best) flip_cell(candidate, random);
    if (const std::int64_t score = score_of(candidate, features); score >= best_score) {
      best = candidate;
      best_score = score;
    }
  }
  return best;
}

}  // namespace maze::generator
