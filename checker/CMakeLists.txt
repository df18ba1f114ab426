maze_library(maze_checker SOURCES answer.cpp check.cpp protocol.cpp validator.cpp USES maze_common)
maze_program(maze-checker checker_main.cpp STATIC USES maze_checker)
maze_program(maze-validator validator_main.cpp STATIC USES maze_checker)
