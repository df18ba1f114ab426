#pragma once

#include <string>

#include "checker/check.hpp"

namespace maze::harness {

/// The maze with both routes and a ring where they part. It holds no foreign text, and takes its
/// colours from the page's classes: floor, lines, wall, expected, actual, parting and end.
std::string maze_svg(const checker::Evidence& bad_case);

}  // namespace maze::harness
