// What a command needs in order to build and run programs.
#pragma once

#include "harness/build/builder.hpp"
#include "harness/build/cache.hpp"
#include "harness/run/workers.hpp"

namespace maze::harness {

struct Engine {
  Workers workers;
  Cache cache = {};
  Builder builder{cache.folder() / "programs"};
};

}  // namespace maze::harness
