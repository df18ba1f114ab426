#pragma once

#include <string>
#include <string_view>

#include "harness/testset/package.hpp"

namespace maze::harness {

/// The archive has no dates or owners, so equal packages give equal bytes.
std::string to_zip(const Package& package);

/// Throws InputError.
Package from_zip(std::string_view bytes);

}  // namespace maze::harness
