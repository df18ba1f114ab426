maze_library(maze_engine
  SOURCES comparison.cpp digest.cpp examination.cpp expectation.cpp extras.cpp group.cpp jury.cpp jury_inputs.cpp
          loading.cpp problem.cpp reach.cpp score.cpp test.cpp
  USES maze_base maze_input)
