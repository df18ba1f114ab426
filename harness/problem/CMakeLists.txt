maze_library(maze_problem
  SOURCES comparison.cpp extras.cpp group.cpp jury.cpp opened_folder.cpp package.cpp
          package_submissions.cpp package_tests.cpp plan.cpp planned_tests.cpp solutions.cpp
          stored_tests.cpp
  USES maze_build)
