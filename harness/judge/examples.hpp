// For each student who has a failure, an input that shows it and gives away no secret test.

#pragma once

#include "harness/judge/entrant.hpp"

namespace maze::harness {

struct ExampleSearch {
  const Grading& grading;
  BuildOptions build;
  std::vector<std::string> groups;  // New inputs keep to these, if any are named.
  std::optional<Seconds> budget;  // For all rows together. Without one, it grows with their number.

  /// Gives each row that needs an example one, or the reason why there is none. Tells `on_found`.
  void run(Engine& engine, std::vector<Entrant>& rows,
           const std::function<void(const Entrant&)>& on_found) const;
};

}  // namespace maze::harness
