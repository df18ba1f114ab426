maze_library(maze_solver SOURCES grid_parser.cpp layers.cpp solver.cpp USES maze_grid)
maze_program(maze-solver main.cpp STATIC USES maze_solver)
