maze_library(maze_checker SOURCES answer.cpp check.cpp protocol.cpp validator.cpp USES maze_grid)
maze_program(maze-checker checker_main.cpp STATIC USES maze_checker)
maze_program(maze-validator validator_main.cpp STATIC USES maze_checker)

maze_single_files(checker checker/standalone_checker.cpp testlib kattis cms hustoj dmoj qingdao)
maze_single_files(validator checker/standalone_validator.cpp testlib kattis)
