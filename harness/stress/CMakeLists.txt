maze_library(maze_stress
  SOURCES checking_build.cpp report.cpp saved_failure.cpp schedule.cpp stress.cpp
  USES maze_session)
maze_program(maze-stress main.cpp USES maze_stress maze_extras)
