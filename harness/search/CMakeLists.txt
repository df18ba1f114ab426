set(only_for_judge_data mutants.cpp mutation.cpp survivor.cpp)
maze_folder(maze_engine . EXCEPT ${only_for_judge_data})
maze_library(maze_strengthening SOURCES ${only_for_judge_data} USES maze_engine)
