// The fast way from a clean grid's text to its bits, many characters at a time.
#pragma once

#include "maze/maze_reader.hpp"
#include "solver/instruction_set.hpp"

namespace maze::solver {

CleanGridParser grid_parser(InstructionSet instructions);

}  // namespace maze::solver
