#pragma once

#include <string>

#include "checker/check.hpp"

namespace maze::harness {

/// The maze with both routes and a ring where they part. It holds no foreign text, and can
/// stand in a page or in a file of its own.
std::string maze_svg(const checker::Evidence& bad_case);

}  // namespace maze::harness
