# The libFuzzer target for the reader and the checker.
set(SUDOKU_FUZZ_SECONDS 30 CACHE STRING "How long the target `fuzz` runs")

add_executable(fuzz_reader EXCLUDE_FROM_ALL fuzz_reader.cpp)
sudoku_configure_target(fuzz_reader)
target_link_libraries(fuzz_reader PRIVATE sudoku_jobs)
target_link_options(fuzz_reader PRIVATE -fsanitize=fuzzer)

# The fuzzer steers by the branches of the folders that look at its bytes.
foreach(target fuzz_reader sudoku_board sudoku_read sudoku_check sudoku_text sudoku_jobs)
  target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
endforeach()

# New inputs go to the first folder; the fixtures are only read.
add_custom_target(fuzz USES_TERMINAL
  COMMAND ${CMAKE_COMMAND} -E make_directory corpus
  COMMAND fuzz_reader -max_total_time=${SUDOKU_FUZZ_SECONDS} -max_len=2048 -timeout=10 -verbosity=0
    -print_final_stats=1 -dict=${CMAKE_CURRENT_SOURCE_DIR}/reader.dict
    corpus ${PROJECT_SOURCE_DIR}/tests/data/forms)
