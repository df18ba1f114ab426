cmake_minimum_required(VERSION 3.22)
project(maze-judge-kit VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Stress tests, judge data and grading for a shortest-route maze problem")

option(MAZE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(MAZE_FUZZ "Build the libFuzzer targets, with both sanitizers; needs Clang" OFF)

include(cmake/Targets.cmake)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(yaml-cpp REQUIRED)
find_package(pugixml REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_library(MAZE_CSV csv REQUIRED)
find_library(MAZE_GMP gmp REQUIRED)
find_package(Threads REQUIRED)

# Ninja starts on files in this order, and the short ones should come last to keep every core busy.
add_subdirectory(harness)
# With sanitizers, the generator has flags of its own.
if(NOT MAZE_SANITIZE)
  maze_precompile(maze_core_headers <algorithm> <array> <filesystem> <functional> <map> <optional>
                  <string> <vector>)
endif()
add_subdirectory(common)
add_subdirectory(maze)
add_subdirectory(solver)
add_subdirectory(brute)
add_subdirectory(generator)
add_subdirectory(checker)

# Users who only run the programs need not install Boost.Test.
find_package(Boost 1.74 CONFIG QUIET COMPONENTS unit_test_framework)
if(MAZE_FUZZ)
  add_subdirectory(tests/fuzz)
elseif(TARGET Boost::unit_test_framework)
  enable_testing()
  add_subdirectory(tests)
endif()

include(cmake/Packaging.cmake)
