maze_folder(maze_base .)
maze_data(languages.yaml check_python.py python_grader.py warm_python.py)
