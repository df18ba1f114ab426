// The walk from S to T, by the smallest move that gets closer.
#pragma once

#include "solver/wave.hpp"

namespace maze::solver {

/// `twos` is what spread_wave() found for this maze. Writes the moves at `out`, and returns their
/// end.
char* descend(const Maze& maze, const Bitmap& twos, InstructionSet instructions, char* out);

}  // namespace maze::solver
