maze_library(maze_checker SOURCES answer.cpp check.cpp protocol.cpp validator.cpp USES maze_grid)
maze_program(maze-checker checker_main.cpp STATIC USES maze_checker)
maze_program(maze-validator validator_main.cpp STATIC USES maze_checker)

# The single-file programs that judges compile, one for each protocol.
file(GLOB joined_inputs "${PROJECT_SOURCE_DIR}/common/*pp" "${PROJECT_SOURCE_DIR}/maze/*pp"
     "${PROJECT_SOURCE_DIR}/checker/*pp")
set(standalone_folder "${PROJECT_BINARY_DIR}/${MAZE_SHARE}/standalone")
set(join_script "${PROJECT_SOURCE_DIR}/cmake/JoinSources.cmake")
foreach(name checker-testlib checker-kattis checker-cms checker-hustoj checker-dmoj checker-qingdao
             validator-testlib validator-kattis)
  string(REGEX MATCH "(.+)-(.+)" unused ${name})
  add_custom_command(OUTPUT "${standalone_folder}/${name}.cpp"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}"
            -DMAIN=checker/standalone_${CMAKE_MATCH_1}.cpp -DPROTOCOL=${CMAKE_MATCH_2}
            "-DOUTPUT=${standalone_folder}/${name}.cpp" -P "${join_script}"
    DEPENDS ${joined_inputs} "${join_script}" VERBATIM)
  list(APPEND standalone_sources "${standalone_folder}/${name}.cpp")
endforeach()
add_custom_target(standalone-sources ALL DEPENDS ${standalone_sources})
install(FILES ${standalone_sources} DESTINATION ${MAZE_SHARE}/standalone)
