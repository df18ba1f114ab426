# Never sanitized, and static where possible: its own memory is the floor of every measurement.
add_executable(maze-supervisor channel.cpp supervisor/main.cpp supervisor/process_tree.cpp
                               supervisor/warm_start.cpp supervisor/watch.cpp)
set_target_properties(maze-supervisor PROPERTIES UNITY_BUILD ON
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${MAZE_LIBEXEC}")
if(MAZE_CAN_LINK_STATIC)
  maze_link_statically(maze-supervisor)
endif()
install(TARGETS maze-supervisor DESTINATION ${MAZE_LIBEXEC})

maze_folder(maze_base . USES Threads::Threads)
target_compile_definitions(maze_base PRIVATE MAZE_LIBEXEC="${MAZE_LIBEXEC}" MAZE_SHARE="${MAZE_SHARE}")
add_dependencies(maze_base maze-supervisor)
