# The libFuzzer target for the reader and the checker, under ASan and UBSan. It needs clang:
#   CXX=clang++ cmake -S tests/fuzz -B build/fuzz && cmake --build build/fuzz --target fuzz
cmake_minimum_required(VERSION 3.20)
project(sudoku_fuzz LANGUAGES CXX)

set(SUDOKU_FUZZ_SECONDS 30 CACHE STRING "How long the target `fuzz` runs")

set(core ${PROJECT_SOURCE_DIR}/../../core)
file(GLOB sources CONFIGURE_DEPENDS ${core}/read/*.cpp ${core}/read/*/*.cpp
  ${core}/jobs/check/*.cpp
  ${core}/check/*.cpp ${core}/board/*.cpp ${core}/solve/*.cpp ${core}/solve/*/*.cpp)
add_executable(fuzz_reader fuzz_reader.cpp ${sources}
  ${core}/text/diagnostic.cpp ${core}/text/language.cpp
  ${core}/text/wording/checking.cpp ${core}/text/wording/pictures.cpp
  ${core}/text/wording/places.cpp ${core}/text/wording/reading.cpp)
find_path(utfcpp utf8/unchecked.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(fuzz_reader PRIVATE ${core} ${utfcpp})
target_compile_features(fuzz_reader PRIVATE cxx_std_20)
target_compile_definitions(fuzz_reader PRIVATE _GLIBCXX_ASSERTIONS)
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(fuzz_reader PRIVATE -O1 -gline-tables-only ${sanitizers})
target_link_options(fuzz_reader PRIVATE ${sanitizers})

# New inputs go to the first folder; the fixtures are only read.
add_custom_target(fuzz USES_TERMINAL
  COMMAND ${CMAKE_COMMAND} -E make_directory corpus
  COMMAND fuzz_reader -max_total_time=${SUDOKU_FUZZ_SECONDS} -max_len=2048 -timeout=10 -verbosity=0
    -print_final_stats=1 -dict=${PROJECT_SOURCE_DIR}/reader.dict corpus ${PROJECT_SOURCE_DIR}/../data/forms)
