maze_library(maze_testset
  SOURCES assessment.cpp audit.cpp audit_report.cpp bounds.cpp chosen_tests.cpp mutant_report.cpp
          report.cpp shipping.cpp survivors.cpp testset.cpp
  USES maze_session maze_exports maze_hunt)
maze_program(maze-testset main.cpp USES maze_testset maze_extras)
add_dependencies(maze-testset single-file-checker single-file-validator single-file-description-validator)
