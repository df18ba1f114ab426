maze_library(maze_search SOURCES counterexample.cpp shrinker.cpp USES maze_evaluate)
# Only maze-testset needs this one.
maze_library(maze_hunt SOURCES hunt.cpp mutants.cpp mutation.cpp strengthen.cpp
             USES maze_search maze_source_code)
