maze_library(maze_base
  SOURCES builder.cpp cache.cpp includes.cpp java_source.cpp language.cpp precompiled_header.cpp
          program.cpp recipe.cpp sources.cpp toolchain.cpp)
maze_data(languages.yaml check_python.py)
# A stress run does not wait for this one to be built.
maze_library(maze_source_code SOURCES source_code.cpp USES maze_base)
