maze_library(maze_session
  SOURCES editor_tests.cpp manifest.cpp opened_folder.cpp package.cpp package_groups.cpp
          package_keys.cpp package_kit.cpp package_submissions.cpp package_tests.cpp plan.cpp
          set_folder.cpp solutions.cpp written_tests.cpp
  USES maze_engine pugixml::pugixml)
# A stress run does not wait for this one to be built.
maze_library(maze_exports
  SOURCES adapted_program.cpp described_validator.cpp export.cpp flat_groups.cpp hustoj_formats.cpp
          icpc_formats.cpp icpc_programs.cpp judge_formats.cpp new_package.cpp statement.cpp
          storage.cpp write_back.cpp
  USES maze_session ${MAZE_MARKDOWN})
file(GLOB_RECURSE skeleton RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS skeleton/*)
maze_data(protocol_adapter.hpp ${skeleton})
