// A subtask: tests that earn their points together or not at all.
#pragma once

#include <string>
#include <vector>

#include "harness/build/language.hpp"

namespace maze::harness {

struct Group {
  std::string name;
  double points = 0;
  Arguments bounds = {};   // For the validator.
  double slow_factor = 1;  // Multiplies the time of languages that get more than the limit anyway.
};

/// Null if there is none of that name.
const Group* find_group(const std::vector<Group>& groups, const std::string& name);

/// Those that are `wanted`, by name or by number from 1. Throws UsageError for an unknown one.
std::vector<Group> named_groups(const std::vector<Group>& groups, const Arguments& wanted);

}  // namespace maze::harness
