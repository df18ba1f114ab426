maze_library(maze_session
  SOURCES command.cpp problem_choice.cpp session.cpp
  USES maze_command_line)
