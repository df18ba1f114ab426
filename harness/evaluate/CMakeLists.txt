maze_library(maze_engine
  SOURCES diagnosis.cpp evaluate.cpp grading.cpp rounds.cpp time_limit.cpp)
