maze_folder(maze_engine . USES maze_base maze_input)
maze_data(checker_reply.hpp token_match.hpp)
