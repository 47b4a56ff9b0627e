# The tests and the benchmark. A file named *_test.cpp joins the tests by lying in a source folder.
find_package(GTest REQUIRED)
include(GoogleTest)
enable_testing()

add_library(carom_fuzz_targets STATIC)
carom_configure(carom_fuzz_targets tests/fuzz)
target_include_directories(carom_fuzz_targets PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(carom_fuzz_targets PUBLIC carom_native)

# Without libFuzzer it is compiled all the same, so that it is kept up and linted.
if(CAROM_FUZZ)
  add_executable(carom_fuzz)
  set_target_properties(carom_fuzz PROPERTIES OUTPUT_NAME carom-fuzz)
  target_link_options(carom_fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(carom_fuzz OBJECT)
endif()
carom_configure(carom_fuzz apps/fuzz)
target_link_libraries(carom_fuzz PRIVATE carom_fuzz_targets)

# The linker keeps the first copy of a template. The engine's come first, since the tests' are not optimised.
add_executable(carom_tests ${engine_and_threads})
carom_configure(carom_tests tests/support src/api src/bridge)
foreach(folder src src/puzzles tests)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*_test.cpp")
  string(MAKE_C_IDENTIFIER "${folder}" group)
  carom_add_group(carom_tests ${group} ${sources})
endforeach()
target_compile_definitions(carom_tests PRIVATE
  CAROM_BINARY="$<TARGET_FILE:carom_cli>" CAROM_BENCH_BINARY="$<TARGET_FILE:carom_bench>"
  CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The tests' own code needs no speed, and compiles far sooner without.
target_compile_options(carom_tests PRIVATE -O0)
target_link_libraries(carom_tests PRIVATE
  carom_fuzz_targets nlohmann_json::nlohmann_json GTest::gmock GTest::gtest_main fmt::fmt-header-only)
add_dependencies(carom_tests carom_cli carom_bench)
if(TARGET carom_mpi)
  target_compile_definitions(carom_tests PRIVATE CAROM_MPI_BINARY="$<TARGET_FILE:carom_mpi>")
  add_dependencies(carom_tests carom_mpi)
endif()
gtest_discover_tests(carom_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
  PROPERTIES ENVIRONMENT LC_MESSAGES=C)

foreach(name includes validators judge_class judge_folders judge_programs pipe translations)
  add_test(NAME python.${name} COMMAND python3 -B "${PROJECT_SOURCE_DIR}/tests/python/${name}_test.py")
  set_tests_properties(python.${name} PROPERTIES
    LABELS python ENVIRONMENT "CAROM=$<TARGET_FILE:carom_cli>" TIMEOUT 3000 COST 100)
endforeach()

add_executable(carom_find_tests)
carom_configure(carom_find_tests apps/find_tests)
set_target_properties(carom_find_tests PROPERTIES OUTPUT_NAME carom-find-tests)
target_link_libraries(carom_find_tests PRIVATE carom_native)

add_executable(carom_bench)
carom_configure(carom_bench bench)
set_target_properties(carom_bench PROPERTIES OUTPUT_NAME carom-bench)
target_compile_options(carom_bench PRIVATE -O0)
target_compile_definitions(carom_bench PRIVATE CAROM_BINARY="$<TARGET_FILE:carom_cli>")
target_link_libraries(carom_bench PRIVATE
  carom_native nlohmann_json::nlohmann_json CLI11::CLI11 fmt::fmt-header-only)
