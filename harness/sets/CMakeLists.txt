maze_library(maze_sets SOURCES manifest.cpp set_folder.cpp USES maze_problem pugixml::pugixml)
