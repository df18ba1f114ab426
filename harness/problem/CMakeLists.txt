maze_library(maze_problem
  SOURCES comparison.cpp extras.cpp jury.cpp plan.cpp solutions.cpp
          stored_tests.cpp
  USES maze_build)
