maze_library(maze_search SOURCES counterexample.cpp shrinker.cpp strengthen.cpp USES maze_evaluate)
