maze_library(maze_problem
  SOURCES comparison.cpp extras.cpp jury.cpp package.cpp package_submissions.cpp package_tests.cpp
          plan.cpp solutions.cpp stored_tests.cpp
  USES maze_build)
