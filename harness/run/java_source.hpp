// javac wants a file named after its public class, and java wants the class that has main().
// Contestants name their files freely, so both are read from the source.
#pragma once

#include <string_view>

#include "harness/run/language.hpp"

namespace maze::harness {

/// Falls back on Main for whatever the source does not show.
SourceNames name_java_source(std::string_view text);

}  // namespace maze::harness
