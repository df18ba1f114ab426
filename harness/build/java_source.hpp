// javac wants a file named after its public class, and java wants the class that has main().
// Contestants name their files freely, so both are read from the source.
#pragma once

#include <string>
#include <string_view>

namespace maze::harness {

struct JavaNames {
  std::string public_type;  // Empty if there is none.
  std::string entry_point;  // Main, if the source does not show it.
};

JavaNames name_java_source(std::string_view text);

}  // namespace maze::harness
