maze_library(maze_build
  SOURCES builder.cpp cache.cpp java_source.cpp language.cpp toolchain.cpp
  USES maze_run)
