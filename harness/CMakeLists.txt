find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(Threads REQUIRED)

add_subdirectory(run)

maze_library(maze_harness SOURCES console.cpp kit.cpp workbench.cpp
             USES maze_run maze_command_line nlohmann_json::nlohmann_json Threads::Threads)
set_source_files_properties(kit.cpp PROPERTIES COMPILE_DEFINITIONS
                            "MAZE_LIBEXEC=\"${MAZE_LIBEXEC}\";MAZE_SHARE=\"${MAZE_SHARE}\"")

add_subdirectory(stress)
add_subdirectory(judge)
add_subdirectory(testset)
