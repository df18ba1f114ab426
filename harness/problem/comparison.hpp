// Judging an output without a checker.
#pragma once

#include <string_view>

#include "harness/run/verdict.hpp"

namespace maze::harness {

/// Both texts must have the same tokens.
Judgement compare_tokens(std::string_view output, std::string_view answer);

}  // namespace maze::harness
