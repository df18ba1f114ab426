maze_library(maze_evaluate
  SOURCES diagnosis.cpp evaluate.cpp grading.cpp rounds.cpp time_limit.cpp
  USES maze_problem)
