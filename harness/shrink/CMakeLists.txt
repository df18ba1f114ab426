maze_library(maze_shrink
  SOURCES blind_removal.cpp columns.cpp counterexample.cpp general_passes.cpp layout.cpp
          layout_inference.cpp removal.cpp shrinker.cpp
  USES maze_evaluate)
