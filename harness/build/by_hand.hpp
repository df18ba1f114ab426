// The shell command with which a program's author can build and run it as the kit does.
#pragma once

#include "harness/build/sources.hpp"

namespace maze::harness {

/// Fills in the language's `by_hand`, with the files as their author called them. Its flags come
/// from `real_words`, those of the commands that did build and run the program.
std::string command_by_hand(const Sources& sources, const Arguments& real_words);

}  // namespace maze::harness
