maze_library(maze_common SOURCES byte_source.cpp files.cpp output_guard.cpp text.cpp)

maze_library(maze_command_line SOURCES command_line.cpp run_main.cpp
             USES maze_common Boost::headers ${MAZE_PROGRAM_OPTIONS})
target_compile_definitions(maze_command_line PRIVATE MAZE_VERSION="${PROJECT_VERSION}")

# The other files here need libraries that the five core programs, being static and small, do
# without. They are built with the harness, as maze_base.
