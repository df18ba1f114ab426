maze_library(maze_input
  SOURCES blind_removal.cpp column.cpp description.cpp draft.cpp expression.cpp
          expression_parser.cpp general_passes.cpp generator.cpp graph_rules.cpp guess.cpp
          indexing.cpp interval.cpp layout.cpp layout_inference.cpp number_stream.cpp parser.cpp
          printer.cpp reader.cpp removal.cpp removal_passes.cpp repertoire.cpp scanner.cpp
          steering.cpp structures.cpp style.cpp survey.cpp taste.cpp value_passes.cpp
  USES maze_base)

maze_single_files(description-validator harness/input/standalone_validator.cpp testlib kattis)
