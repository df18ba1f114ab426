maze_library(maze_judge
  SOURCES earlier_results.cpp examples.cpp hand_in.cpp judge.cpp outputs.cpp page_template.cpp
          pages.cpp report.cpp students.cpp
  USES maze_command maze_sets)
maze_program(maze-judge main.cpp USES maze_judge maze_extras)
maze_data(pages/feedback.html pages/head.html pages/picture.html pages/results.html pages/style.css)
