maze_library(maze_grid SOURCES drawing.cpp maze.cpp maze_reader.cpp USES maze_common)
