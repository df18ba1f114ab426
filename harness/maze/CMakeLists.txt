maze_library(maze_builtin_problem
  SOURCES edits.cpp maze_problem.cpp picture.cpp shrinking.cpp
  USES maze_problem maze_checker maze_generator)
add_dependencies(maze_builtin_problem maze-generator maze-solver maze-brute maze-checker
                 maze-validator)
