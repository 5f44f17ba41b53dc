find_package(doctest 2.4 QUIET)
if(NOT doctest_FOUND)
  include(FetchContent)
  set(DOCTEST_NO_INSTALL ON CACHE BOOL "")
  FetchContent_Declare(doctest
    GIT_REPOSITORY https://github.com/doctest/doctest.git GIT_TAG v2.4.12 GIT_SHALLOW ON)
  FetchContent_MakeAvailable(doctest)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(sudoku_test_support OBJECT ${support_sources})
sudoku_configure_target(sudoku_test_support)
target_include_directories(sudoku_test_support PUBLIC .)
target_compile_definitions(sudoku_test_support PUBLIC
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS SUDOKU_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
target_link_libraries(sudoku_test_support PUBLIC sudoku_board doctest::doctest)

# One program for each folder of core/, so that a change rebuilds little.
get_property(layers GLOBAL PROPERTY SUDOKU_LAYERS)
foreach(layer IN LISTS layers ITEMS api)
  string(REPLACE _ / folder ${layer})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(sources)
    add_executable(test_${layer} ${sources})
    sudoku_configure_target(test_${layer})
    target_link_libraries(test_${layer} PRIVATE sudoku_test_support sudoku_${layer} sudoku_solve)
    add_test(NAME ${layer} COMMAND test_${layer})
  endif()
endforeach()
# Other people's files lie outside the project. Without them this runs no case, and is skipped.
add_test(NAME read_shared_forms COMMAND test_read --test-suite=shared)
set_tests_properties(read_shared_forms PROPERTIES SKIP_REGULAR_EXPRESSION "test cases: +0 ")
# The reader is tested against what the writers write, and for the words of its faults.
target_link_libraries(test_read PRIVATE sudoku_text)
target_link_libraries(test_variant_logic PRIVATE sudoku_variant_generate sudoku_text)
target_link_libraries(test_picture PRIVATE sudoku_api)
# Under sanitizers, optimising these takes longer than running them.
foreach(target sudoku_text sudoku_jobs sudoku_api test_text test_jobs test_api test_check)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Sanitized>:-O0>)
endforeach()

add_executable(sparse_search EXCLUDE_FROM_ALL ../bench/sparse_search.cpp)
sudoku_configure_target(sparse_search)
target_link_libraries(sparse_search PRIVATE sudoku_solve)

add_executable(call_loop EXCLUDE_FROM_ALL ../bench/call_loop.cpp)
sudoku_configure_target(call_loop)
target_link_libraries(call_loop PRIVATE sudoku::core)

if(UNIX)
  add_executable(stopwatch EXCLUDE_FROM_ALL ../bench/stopwatch.cpp)
  sudoku_configure_target(stopwatch)
endif()
