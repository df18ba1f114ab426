# The code under test is optimised; optimising the tests too would double the time to build them.
add_compile_options(-O0)
maze_precompile(maze_test_headers <boost/test/unit_test.hpp> <algorithm> <filesystem> <functional>
  <map> <set> <thread> <fmt/format.h> <nlohmann/json.hpp> USES fmt::fmt Boost::unit_test_framework)

add_executable(maze-tests
  support/main.cpp support/support.cpp
  common/command_line_test.cpp common/presentation_test.cpp common/reading_test.cpp
  solver/solver_test.cpp
  brute/brute_test.cpp
  generator/generator_test.cpp
  checker/checker_test.cpp checker/protocol_test.cpp checker/validator_test.cpp
  harness/run/limits_test.cpp harness/run/sandbox_test.cpp harness/run/warm_start_test.cpp
  harness/maze/shrinking_test.cpp harness/stress/stress_test.cpp
  harness/testset/testset_test.cpp
  released/released_test.cpp
  harness/judge/judge_test.cpp
  harness/build/languages_test.cpp harness/build/sources_test.cpp harness/build/toolchains_test.cpp
  harness/formats/package_test.cpp harness/formats/plan_text_test.cpp
  harness/evaluate/engine_test.cpp
  harness/nothing_lost_test.cpp harness/one_verdict_test.cpp
  harness/input/general_passes_test.cpp harness/input/layouts.cpp
  harness/input/description_test.cpp harness/input/mistakes.cpp harness/input/rare_mistakes.cpp
  harness/input/learning_test.cpp harness/checktestdata_test.cpp harness/search/mechanisms_test.cpp
  harness/input/forms_test.cpp harness/input/plain_readers.cpp
  harness/stress/described_test.cpp harness/run/named_files_test.cpp harness/stress/evidence_test.cpp
  harness/build/cache_test.cpp harness/stress/contestant_test.cpp
  harness/judge/hand_in_test.cpp harness/judge/roster_test.cpp harness/judge/feedback_test.cpp
  harness/judge/class_test.cpp harness/judge/beginners_test.cpp harness/judge/similarity_test.cpp
  harness/judge/systems_test.cpp harness/judge/truthful_pages_test.cpp
  harness/stress/pointing_test.cpp
  harness/formats/exports_test.cpp harness/testset/groups_test.cpp
  harness/command/options_test.cpp harness/command/seeds_test.cpp harness/problem/references_test.cpp
  harness/stress/doubts_test.cpp harness/command/problem_choice_test.cpp harness/judge/reuse_test.cpp
  harness/formats/round_trip_test.cpp harness/formats/scoring_test.cpp
  harness/evaluate/dialogue_test.cpp
  harness/search/mutation_test.cpp harness/testset/setter_test.cpp
  harness/testset/contest_test.cpp harness/testset/merging_test.cpp
  harness/testset/jury_test.cpp harness/testset/write_back_test.cpp harness/formats/statement_test.cpp
  harness/formats/judges_test.cpp harness/formats/polygon_test.cpp
  harness/layout_test.cpp harness/problem/problem_test.cpp harness/input/anti_hash_test.cpp
  problem/solutions_test.cpp
  scripts/scripts_test.cpp scripts/manual_test.cpp
  fuzz/corpus_test.cpp fuzz/properties.cpp)
set_target_properties(maze-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
                                            UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
set_source_files_properties(support/main.cpp harness/input/mistakes.cpp harness/input/rare_mistakes.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
maze_use_precompiled(maze-tests)
set_source_files_properties(support/support.cpp PROPERTIES COMPILE_DEFINITIONS
  "MAZE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";MAZE_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
target_link_libraries(maze-tests PRIVATE maze_brute maze_solver maze_extras maze_stress maze_judge maze_testset
                                         Boost::unit_test_framework)
add_dependencies(maze-tests maze-stress maze-testset maze-judge)

# One CTest test for each suite, found in the sources so that none can be forgotten.
get_target_property(test_sources maze-tests SOURCES)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${test_sources})
foreach(source IN LISTS test_sources)
  file(STRINGS ${source} declarations REGEX "^[A-Z_]+_SUITE\\([a-z]")
  foreach(declaration IN LISTS declarations)
    string(REGEX MATCH "[a-z][a-z_]*" suite "${declaration}")
    set(only_in "")
    if(suite MATCHES "^slow_")
      set(only_in CONFIGURATIONS Slow)
    endif()
    add_test(NAME ${suite} COMMAND maze-tests --run_test=${suite} ${only_in})
    set_tests_properties(${suite} PROPERTIES TIMEOUT 1800 SKIP_REGULAR_EXPRESSION "SKIPPED: ")
  endforeach()
endforeach()
# The longest should start first.
set_tests_properties(slow_audit slow_stressed_solutions dialogues stress testset protocols
                     PROPERTIES COST 100)
