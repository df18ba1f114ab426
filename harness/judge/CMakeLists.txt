maze_library(maze_judge
  SOURCES grading.cpp html_report.cpp json_report.cpp maze_svg.cpp output_grader.cpp
          program_grader.cpp submission.cpp table_report.cpp test_suite.cpp
  USES maze_harness maze_checker)
maze_program(maze-judge main.cpp USES maze_judge)
add_dependencies(maze-judge maze-testset)
