maze_library(maze_class
  SOURCES assembly.cpp attendance.cpp candidates.cpp code_file.cpp export_names.cpp gradebook.cpp
          hand_in.cpp roster.cpp spreadsheet.cpp students.cpp versions.cpp
  USES maze_engine ${MAZE_CSV})
maze_library(maze_judge
  SOURCES earlier_results.cpp examples.cpp judge.cpp outputs.cpp page_files.cpp page_template.cpp
          page_values.cpp report.cpp review.cpp secrets.cpp student_page.cpp teacher_page.cpp
  USES maze_class maze_session)
maze_program(maze-judge main.cpp USES maze_judge maze_extras)
maze_data(pages/example.html pages/feedback.html pages/head.html pages/picture.html
          pages/results.html pages/style.css)
