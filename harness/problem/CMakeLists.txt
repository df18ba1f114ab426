maze_library(maze_problem
  SOURCES comparison.cpp digest.cpp extras.cpp jury.cpp loading.cpp problem.cpp test.cpp
  USES maze_build maze_input)
