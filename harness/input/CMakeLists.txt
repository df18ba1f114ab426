# Every token of every round passes through these files, so they alone are optimised.
set(reading cursor.cpp description.cpp expression.cpp list_rules.cpp numeral.cpp reader.cpp)
set(drawing column_state.cpp constraint_solver.cpp coverage.cpp drawing.cpp ranges.cpp sampler.cpp
            structures.cpp writer.cpp)
maze_folder(maze_input language EXCEPT standalone_validator.cpp ${reading} USES maze_base)
maze_folder(maze_input generate EXCEPT ${drawing})
maze_folder(maze_input shrink)
maze_folder(maze_input guess)

list(TRANSFORM reading PREPEND language/)
list(TRANSFORM drawing PREPEND generate/)
maze_library(maze_tokens SOURCES ${reading} ${drawing} USES maze_input)
target_link_libraries(maze_input PUBLIC maze_tokens)
target_compile_options(maze_tokens PRIVATE $<$<CONFIG:Release>:-O2>)
# GCC 12 crashes on a header that was precompiled at another level.
set_target_properties(maze_tokens PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

maze_single_files(description-validator harness/input/language/standalone_validator.cpp testlib kattis)
