// Which of a description's bounds a test set leaves untested.
#pragma once

#include "harness/problem/jury.hpp"

namespace maze::harness {

/// A sentence for each bound that no test reaches, in the whole set or in a group that narrows it.
std::vector<std::string> find_unreached_bounds(const Jury& jury, const TestSet& set);

}  // namespace maze::harness
