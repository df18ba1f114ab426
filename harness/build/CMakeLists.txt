maze_library(maze_base
  SOURCES builder.cpp cache.cpp includes.cpp java_source.cpp language.cpp precompiled_header.cpp
          program.cpp recipe.cpp source_code.cpp sources.cpp toolchain.cpp units.cpp)
maze_data(languages.yaml check_python.py)
