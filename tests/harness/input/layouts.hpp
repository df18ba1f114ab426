// Ordinary contest layouts, each with a generator, a strict validator and a bug.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "common/random.hpp"

namespace maze::test {

enum class Reading { invalid, passes, fails };

struct LayoutCase {
  const char* name;
  std::size_t fewest_tokens;  // Of any valid input that fails.
  std::string (*generate)(Random&);
  Reading (*read)(const std::string&);
};

const std::vector<LayoutCase>& layout_cases();

}  // namespace maze::test
