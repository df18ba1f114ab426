// Judges one answer to one maze, from the maze alone.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "maze/maze.hpp"

namespace maze::checker {

enum class Verdict { accepted, wrong_answer, malformed, jury_fault };

struct Fault {
  Verdict verdict;
  std::string reason;
  std::string_view kind;  // A few words that hold nothing of the maze or the answer.
};

/// The smallest shortest route, or "-1".
std::string correct_answer(const Maze& maze);

/// Why `answer` is not the `correct` one; nothing if it is.
std::optional<Fault> find_fault(const Maze& maze, std::string_view correct,
                                std::string_view answer);

}  // namespace maze::checker
