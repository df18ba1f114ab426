// The Extras that a package can name. This folder is the only part of the harness that knows mazes.
#pragma once

#include "harness/problem/extras.hpp"

namespace maze::harness {

KnownExtras known_extras();

}  // namespace maze::harness
