maze_library(maze_shrink
  SOURCES counterexample.cpp shrinker.cpp
  USES maze_evaluate)
