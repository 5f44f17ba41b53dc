find_package(Threads REQUIRED)

include(picture/stb_image.cmake)

# The threads and the picture decoder, which the Python package uses too.
file(GLOB host_sources CONFIGURE_DEPENDS chunk_gate.cpp pace.cpp pipeline.cpp picture/*.cpp)
add_library(sudoku_host STATIC ${host_sources})
sudoku_configure_target(sudoku_host)
sudoku_optimise_lightly(sudoku_host)
# Every pixel of a picture passes through it.
set_source_files_properties(picture/stb_image.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CONFIG:Release>:$<IF:$<CXX_COMPILER_ID:MSVC>,/O2,-O3>>)
target_include_directories(sudoku_host SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/stb")
target_link_libraries(sudoku_host PUBLIC sudoku_jobs Threads::Threads)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${host_sources})
list(FILTER sources EXCLUDE REGEX "/describe/[^/]*$")
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "/system/posix/[^/]*$")
else()
  list(FILTER sources EXCLUDE REGEX "/system/windows/[^/]*$")
endif()

add_executable(sudoku ${sources})
sudoku_configure_target(sudoku)
sudoku_optimise_lightly(sudoku)
target_compile_definitions(sudoku PRIVATE SUDOKU_VERSION="${PROJECT_VERSION}")
target_link_libraries(sudoku PRIVATE sudoku_host)
set_target_properties(sudoku PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(WIN32)
  target_compile_definitions(sudoku PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
else()
  target_compile_definitions(sudoku PRIVATE _FILE_OFFSET_BITS=64)
endif()

if(MINGW)
  target_link_options(sudoku PRIVATE -municode -static $<$<CONFIG:Release>:-s>)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT SUDOKU_SANITIZE)
  # Loading the shared C++ library takes longer than a small job does.
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" SUDOKU_HAS_STATIC_RUNTIME)
  if(SUDOKU_HAS_STATIC_RUNTIME)
    target_link_options(sudoku PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
  endif()
endif()

# The manual page, the completion and the types for TypeScript and Python, in the folder `described`.
if(NOT CMAKE_CROSSCOMPILING)
  file(GLOB describe_sources CONFIGURE_DEPENDS describe/*.cpp)
  add_executable(sudoku_describe ${describe_sources} words/help.cpp)
  sudoku_configure_target(sudoku_describe)
  target_compile_definitions(sudoku_describe PRIVATE SUDOKU_VERSION="${PROJECT_VERSION}")
  target_compile_options(sudoku_describe PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
  target_link_libraries(sudoku_describe PRIVATE sudoku_jobs)
  add_custom_command(TARGET sudoku_describe POST_BUILD
    COMMAND sudoku_describe "${PROJECT_BINARY_DIR}/described")
endif()
