#pragma once

#include <string>
#include <string_view>

namespace maze {

/// The digest as 64 lower-case hexadecimal digits.
std::string sha256(std::string_view data);

}  // namespace maze
