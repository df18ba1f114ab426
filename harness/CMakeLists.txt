# Each folder may use only those above it; the three commands never use one another. Only
# maze_extras links maze code, and only the programs' main files link that.
# The harness mostly waits for other programs, so a shorter build is worth more than faster code.
string(REPLACE "-O2" "-Og" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

add_subdirectory(run)
add_subdirectory(build)
add_subdirectory(input)
add_subdirectory(problem)
add_subdirectory(formats)
add_subdirectory(evaluate)
add_subdirectory(search)
add_subdirectory(maze)
add_subdirectory(command)
add_subdirectory(stress)
add_subdirectory(judge)
add_subdirectory(testset)
