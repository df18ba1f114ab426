maze_library(maze_shrink
  SOURCES columns.cpp counterexample.cpp general_passes.cpp layout.cpp layout_inference.cpp
          removal.cpp shrinker.cpp
  USES maze_evaluate)
