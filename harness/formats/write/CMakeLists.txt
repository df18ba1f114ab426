# A stress run does not wait for this one to be built.
maze_folder(maze_exports . EXCEPT testlib_verdict.cpp token_checker.cpp USES maze_session)
maze_folder(maze_exports judges)
file(GLOB_RECURSE skeleton RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS skeleton/*)
maze_data(protocol_adapter.hpp statement_preamble.tex testlib_verdict.cpp token_checker.cpp ${skeleton})
