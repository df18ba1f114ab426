#pragma once

#include <string>

#include "checker/check.hpp"
#include "harness/problem/extras.hpp"

namespace maze::harness {

/// The maze with both routes and a ring where they part, after the `earlier` cases of its input.
/// Each SVG can stand in a page or in a file of its own.
Picture picture_of(checker::Evidence bad_case, const std::vector<Maze>& earlier, bool has_output);

}  // namespace maze::harness
