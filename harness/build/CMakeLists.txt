maze_library(maze_build
  SOURCES builder.cpp cache.cpp java_source.cpp language.cpp program.cpp recipe.cpp sources.cpp
          toolchain.cpp
  USES maze_run)
maze_data(languages.yaml check_python.py)
