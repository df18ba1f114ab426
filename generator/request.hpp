// What to generate, and how the command line says it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/command_line.hpp"
#include "maze/maze.hpp"

namespace maze::generator {

struct SizeRange {
  int least = 2;
  int most = max_size;
};

struct Request {
  std::uint64_t seed = 1;
  std::optional<std::uint64_t> cases = std::nullopt;
  std::optional<SizeRange> sizes = std::nullopt;
  std::optional<std::string> shape = std::nullopt;
  std::optional<int> walls_per_mille = std::nullopt;  // Implies the shape "random".
  bool far_endpoints = false;
  int variants = 0;  // That follow each maze.
  std::optional<std::string> sweep = std::nullopt;
  int sweep_from = 1;
  std::optional<std::string> push = std::nullopt;  // "A", "A,B", "each" or "pairs".
  int steps = 300;
};

/// Reads every option but those for --exhaustive. Throws UsageError.
Request read_request(const CommandLine& command);

}  // namespace maze::generator
