maze_library(maze_solver SOURCES descent.cpp grid_parser.cpp solver.cpp wave.cpp USES maze_grid)
maze_program(maze-solver main.cpp STATIC USES maze_solver)
