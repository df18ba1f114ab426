# The big integers' header takes longer to compile than all the rest, so the program is one unit.
# Only the tests use the library.
maze_library(maze_brute SOURCES shortest_routes.cpp USES maze_grid Boost::headers)
maze_program(maze-brute "main.cpp;shortest_routes.cpp" STATIC USES maze_grid Boost::headers)
set_target_properties(maze-brute PROPERTIES UNITY_BUILD ON)
