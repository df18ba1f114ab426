maze_library(maze_judge
  SOURCES html_report.cpp judge.cpp outputs.cpp report.cpp
  USES maze_command)
maze_program(maze-judge main.cpp USES maze_judge maze_builtin_problem)
