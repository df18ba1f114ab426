maze_folder(maze_extras . USES maze_engine maze_checker maze_generator)
add_dependencies(maze_extras maze-generator maze-solver maze-brute maze-checker maze-validator)
