maze_library(maze_grid SOURCES drawing.cpp line_reader.cpp maze.cpp maze_reader.cpp USES maze_common)
