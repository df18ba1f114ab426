// What `maze-brute --stats` reports about an input, and what a stress run adds up.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <utility>

#include "common/text.hpp"

namespace maze::brute {

struct Statistics {
  std::uint64_t mazes = 0;
  std::uint64_t unreachable = 0;
  std::uint64_t with_ties = 0;
  std::uint64_t enumerated = 0;  // With `implicit` and `unreachable`, adds up to `mazes`.
  std::uint64_t implicit = 0;
  std::uint64_t longest_route = 0;

  Statistics& operator+=(const Statistics& other) {
    mazes += other.mazes;
    unreachable += other.unreachable;
    with_ties += other.with_ties;
    enumerated += other.enumerated;
    implicit += other.implicit;
    longest_route = std::max(longest_route, other.longest_route);
    return *this;
  }
};

/// Each figure with its name in JSON.
inline constexpr std::array<std::pair<const char*, std::uint64_t Statistics::*>, 6>
    statistics_fields = {{{"mazes", &Statistics::mazes},
                          {"unreachable", &Statistics::unreachable},
                          {"with_ties", &Statistics::with_ties},
                          {"enumerated", &Statistics::enumerated},
                          {"implicit", &Statistics::implicit},
                          {"longest_route", &Statistics::longest_route}}};

inline std::string format_statistics(const Statistics& statistics) {
  std::string json = R"({"format_version": 1)";
  for (const auto& [name, field] : statistics_fields) {
    json += concat(", \"", name, "\": ", statistics.*field);
  }
  return json + "}\n";
}

}  // namespace maze::brute
