cmake_minimum_required(VERSION 3.22)
project(maze-judge-kit VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Stress tests, judge data and grading for a shortest-route maze problem")

option(MAZE_WERROR "Treat warnings as errors" OFF)
option(MAZE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/Targets.cmake)

add_subdirectory(common)
add_subdirectory(solver)
add_subdirectory(brute)
add_subdirectory(generator)
add_subdirectory(checker)
add_subdirectory(harness)

include(cmake/Packaging.cmake)
