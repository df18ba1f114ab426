maze_library(maze_engine SOURCES counterexample.cpp shrinker.cpp)
# Only maze-testset needs this one.
maze_library(maze_hunt SOURCES hunt.cpp mutants.cpp mutation.cpp strengthen.cpp
             USES maze_engine)
