maze_library(maze_stress
  SOURCES checking_build.cpp report.cpp saved_failure.cpp schedule.cpp stress.cpp
  USES maze_command maze_sets)
maze_program(maze-stress main.cpp USES maze_stress maze_extras)
