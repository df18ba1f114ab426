// Looks for mazes at the extreme of some features. The number of steps is fixed, so the result
// depends on the seed alone.
#pragma once

#include <functional>
#include <vector>

#include "common/random.hpp"
#include "generator/features.hpp"

namespace maze::generator {

/// Pushes the product of the `features`. The first few `steps` go to finding a start among the
/// mazes that `draw` gives, and the rest to edits, each kept unless it makes things worse.
Maze search(const std::vector<const Feature*>& features, int steps,
            const std::function<Maze()>& draw, Random& random);

}  // namespace maze::generator
