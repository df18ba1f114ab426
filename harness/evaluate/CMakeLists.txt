maze_library(maze_evaluate
  SOURCES diagnosis.cpp evaluate.cpp grading.cpp rounds.cpp score.cpp time_limit.cpp
  USES maze_problem)
