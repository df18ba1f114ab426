maze_library(maze_command
  SOURCES command.cpp problem_choice.cpp session.cpp
  USES maze_formats maze_search maze_command_line)
