maze_library(maze_testset
  SOURCES audit.cpp formats.cpp manifest.cpp plan.cpp solutions.cpp storage.cpp test_set.cpp
          verify.cpp zip.cpp
  USES maze_judge LibArchive::LibArchive)
maze_program(maze-testset main.cpp USES maze_testset)
add_dependencies(maze-testset maze-generator maze-solver maze-brute maze-checker maze-validator
                 standalone-sources)
