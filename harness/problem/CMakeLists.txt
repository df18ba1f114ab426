maze_library(maze_problem
  SOURCES comparison.cpp extras.cpp group.cpp jury.cpp manifest.cpp package.cpp
          package_submissions.cpp package_tests.cpp plan.cpp planned_tests.cpp set_folder.cpp
          solutions.cpp stored_tests.cpp
  USES maze_build pugixml::pugixml)
