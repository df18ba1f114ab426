maze_library(maze_common SOURCES byte_source.cpp files.cpp line_reader.cpp output_guard.cpp
                                 text.cpp)

maze_library(maze_command_line SOURCES command_line.cpp run_main.cpp
             USES maze_common Boost::headers ${MAZE_PROGRAM_OPTIONS})
target_compile_definitions(maze_command_line PRIVATE MAZE_VERSION="${PROJECT_VERSION}")

# What needs libraries that the five core programs, being static and small, do without.
maze_library(maze_support
  SOURCES archive.cpp file_tree.cpp lines.cpp pattern.cpp sha256.cpp terminal.cpp unicode.cpp
          yaml.cpp
  USES maze_common fmt::fmt nlohmann_json::nlohmann_json LibArchive::LibArchive OpenSSL::Crypto
       ICU::uc ${YAML_CPP_LIBRARIES} ${MAZE_UTF8PROC})
