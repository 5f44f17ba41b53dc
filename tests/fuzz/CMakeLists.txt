# The libFuzzer target for the reader and the checker, under ASan and UBSan. It needs clang:
#   CXX=clang++ cmake -S tests/fuzz -B build/fuzz && cmake --build build/fuzz --target fuzz
cmake_minimum_required(VERSION 3.20)
project(sudoku_fuzz LANGUAGES CXX)

set(SUDOKU_FUZZ_SECONDS 30 CACHE STRING "How long the target `fuzz` runs")

set(sanitizers -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
add_compile_options(-O1 -gline-tables-only ${sanitizers})
add_compile_definitions(_GLIBCXX_ASSERTIONS)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_subdirectory(../.. sudoku EXCLUDE_FROM_ALL)

add_executable(fuzz_reader fuzz_reader.cpp)
target_link_libraries(fuzz_reader PRIVATE sudoku_jobs)
target_link_options(fuzz_reader PRIVATE ${sanitizers} -fsanitize=fuzzer)

# New inputs go to the first folder; the fixtures are only read.
add_custom_target(fuzz USES_TERMINAL
  COMMAND ${CMAKE_COMMAND} -E make_directory corpus
  COMMAND fuzz_reader -max_total_time=${SUDOKU_FUZZ_SECONDS} -max_len=2048 -timeout=10 -verbosity=0
    -print_final_stats=1 -dict=${PROJECT_SOURCE_DIR}/reader.dict corpus ${PROJECT_SOURCE_DIR}/../data/forms)
