maze_library(maze_input
  SOURCES blind_removal.cpp columns.cpp general_passes.cpp layout.cpp layout_inference.cpp
          removal.cpp
  USES maze_support)
