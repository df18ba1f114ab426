maze_library(maze_formats
  SOURCES opened_folder.cpp package.cpp package_groups.cpp package_keys.cpp package_kit.cpp
          package_submissions.cpp package_tests.cpp plan.cpp solutions.cpp
  USES maze_problem)
maze_library(maze_sets SOURCES editor_tests.cpp manifest.cpp set_folder.cpp
             USES maze_formats pugixml::pugixml)
# A stress run does not wait for this one to be built.
maze_library(maze_exports
  SOURCES adapted_program.cpp export.cpp flat_groups.cpp hustoj_formats.cpp icpc_formats.cpp
          icpc_programs.cpp judge_formats.cpp statement.cpp storage.cpp
  USES maze_sets ${MAZE_MARKDOWN})
maze_data(protocol_adapter.hpp)
