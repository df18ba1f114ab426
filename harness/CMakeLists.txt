# Each folder may use only those above it; the three commands never use one another. Only
# maze_extras links maze code, and only the programs' main files link that.
# The harness mostly waits for other programs, so a shorter build is worth more than faster code.
# For the same reason, neighbouring folders share a library:
#   maze_base     the rest of common/, run/ and build/
#   maze_engine   problem/, evaluate/ and search/
#   maze_session  formats/ and command/
string(REPLACE "-O2" "-Og" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

maze_precompile(maze_harness_headers
  <algorithm> <atomic> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory> <mutex>
  <numeric> <optional> <set> <shared_mutex> <thread> <variant> <fmt/format.h> <nlohmann/json.hpp>
  USES fmt::fmt nlohmann_json::nlohmann_json)

set(support archive.cpp doubt.cpp file_tree.cpp json.cpp lines.cpp pattern.cpp sha256.cpp terminal.cpp
            unicode.cpp yaml.cpp yaml_text.cpp)
list(TRANSFORM support PREPEND "${PROJECT_SOURCE_DIR}/common/")
maze_library(maze_base SOURCES ${support}
  USES maze_common fmt::fmt nlohmann_json::nlohmann_json LibArchive::LibArchive OpenSSL::Crypto
       ICU::uc ${YAML_CPP_LIBRARIES})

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
add_subdirectory(checktestdata)
add_subdirectory(judge)
add_subdirectory(testset)
