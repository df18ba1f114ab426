maze_library(maze_evaluate
  SOURCES evaluate.cpp grading.cpp rounds.cpp
  USES maze_problem)
