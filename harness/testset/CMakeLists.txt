maze_library(maze_testset
  SOURCES audit.cpp audit_report.cpp export.cpp hustoj_formats.cpp icpc_formats.cpp
          judge_formats.cpp shipping.cpp statement.cpp storage.cpp strengthen.cpp testset.cpp
  USES maze_command maze_sets)
maze_program(maze-testset main.cpp USES maze_testset maze_builtin_problem)
add_dependencies(maze-testset standalone-sources)
