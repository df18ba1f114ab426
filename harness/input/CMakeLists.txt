maze_library(maze_description
  SOURCES description.cpp expression.cpp expression_parser.cpp generator.cpp graph_rules.cpp
          interval.cpp number_stream.cpp parser.cpp reader.cpp repertoire.cpp scanner.cpp steering.cpp
          structures.cpp style.cpp survey.cpp taste.cpp
  USES maze_support)
maze_library(maze_input
  SOURCES blind_removal.cpp column.cpp draft.cpp general_passes.cpp guess.cpp layout.cpp
          layout_inference.cpp printer.cpp removal.cpp removal_passes.cpp value_passes.cpp
  USES maze_description)

maze_single_files(description-validator harness/input/standalone_validator.cpp testlib kattis)
