# Each folder may use only those above it; the three commands never use one another. Only
# maze_builtin_problem links maze code, and only the programs' main files link that.
# The harness mostly waits for other programs, so a shorter build is worth more than faster code.
string(REPLACE "-O2" "-Og" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

add_subdirectory(run)
add_subdirectory(build)
add_subdirectory(problem)
add_subdirectory(sets)
add_subdirectory(evaluate)
add_subdirectory(shrink)
add_subdirectory(maze)

maze_library(maze_command SOURCES command.cpp USES maze_shrink maze_command_line)
add_subdirectory(stress)
add_subdirectory(judge)
add_subdirectory(testset)
