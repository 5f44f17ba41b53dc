cmake_minimum_required(VERSION 3.20)
project(sudoku VERSION 1.0.0 LANGUAGES CXX DESCRIPTION "Fast Sudoku solver, generator and rater")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" SUDOKU_IS_TOP_LEVEL)

set(SUDOKU_FIRST_DIGIT 7 CACHE STRING "Top-left digit of generated grids when no flag names one")
option(SUDOKU_BUILD_CLI "Build the sudoku program" ${SUDOKU_IS_TOP_LEVEL})
option(SUDOKU_INSTALL "Add install rules" ${SUDOKU_IS_TOP_LEVEL})
option(SUDOKU_BUILD_TESTS "Build the doctest suite" OFF)
option(SUDOKU_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
set(SUDOKU_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

if(NOT SUDOKU_FIRST_DIGIT MATCHES "^[1-9]$")
  message(FATAL_ERROR "SUDOKU_FIRST_DIGIT must be a digit from 1 to 9, not '${SUDOKU_FIRST_DIGIT}'")
endif()
if(SUDOKU_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(core/cmake/targets.cmake)
add_subdirectory(core)

if(SUDOKU_INSTALL AND NOT EMSCRIPTEN)
  include(core/cmake/install.cmake)
  if(SUDOKU_IS_TOP_LEVEL AND SUDOKU_BUILD_CLI)
    include(core/cmake/packages.cmake)
  endif()
endif()

if(SUDOKU_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests/core)
endif()
