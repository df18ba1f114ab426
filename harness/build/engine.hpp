// What a command needs in order to build and run programs.
#pragma once

#include "harness/build/builder.hpp"
#include "harness/run/workers.hpp"

namespace maze::harness {

struct Engine {
  Engine(const fs::path& supervisor, std::size_t jobs, const fs::path& cache_folder,
         Languages languages)
      : cache(cache_folder), builder(cache, std::move(languages)), workers(supervisor, jobs) {}

  Cache cache;
  Builder builder;
  Workers workers;  // Last, so that its processes have gone before their files do.
};

}  // namespace maze::harness
