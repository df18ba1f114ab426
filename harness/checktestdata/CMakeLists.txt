# A program of its own, so that a script runs under a validator's limits like any other.
add_executable(maze-checktestdata datum.cpp interpreter.cpp main.cpp matcher.cpp mistakes.cpp
                                  parser.cpp "${PROJECT_SOURCE_DIR}/common/pattern.cpp")
set_target_properties(maze-checktestdata PROPERTIES UNITY_BUILD ON
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${MAZE_LIBEXEC}")
target_link_libraries(maze-checktestdata PRIVATE maze_common "${MAZE_GMP}")
target_compile_options(maze-checktestdata PRIVATE $<$<CONFIG:Release>:-O2>)
install(TARGETS maze-checktestdata DESTINATION ${MAZE_LIBEXEC})
add_dependencies(maze_base maze-checktestdata)
