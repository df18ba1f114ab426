maze_library(maze_stress
  SOURCES campaign.cpp evidence.cpp investigation.cpp json_report.cpp report.cpp schedule.cpp
          shrinker.cpp simplify.cpp stress.cpp trial.cpp
  USES maze_harness maze_checker maze_generator)
maze_program(maze-stress main.cpp USES maze_stress)
add_dependencies(maze-stress maze-generator maze-solver maze-brute maze-checker maze-validator)
