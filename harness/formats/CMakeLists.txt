maze_library(maze_formats
  SOURCES manifest.cpp opened_folder.cpp package.cpp package_groups.cpp package_keys.cpp
          package_kit.cpp package_submissions.cpp package_tests.cpp plan.cpp solutions.cpp
          written_tests.cpp
  USES maze_problem)
maze_library(maze_sets SOURCES editor_tests.cpp set_folder.cpp
             USES maze_formats pugixml::pugixml)
# A stress run does not wait for this one to be built.
maze_library(maze_exports
  SOURCES adapted_program.cpp described_validator.cpp export.cpp flat_groups.cpp hustoj_formats.cpp
          icpc_formats.cpp icpc_programs.cpp judge_formats.cpp new_package.cpp statement.cpp
          storage.cpp write_back.cpp
  USES maze_sets ${MAZE_MARKDOWN})
file(GLOB_RECURSE skeleton RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS skeleton/*)
maze_data(protocol_adapter.hpp ${skeleton})
