maze_library(maze_brute SOURCES shortest_routes.cpp USES maze_grid Boost::headers)
maze_program(maze-brute main.cpp STATIC USES maze_brute)
