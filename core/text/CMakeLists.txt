sudoku_add_layer(text USES board logic variant_logic read check)

# Only the headers of {fmt} are used. A copy of the host's serves cross builds too, and keeps its C
# library out of their way.
find_path(SUDOKU_FMT fmt/args.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH)
set(fmt_headers "${SUDOKU_FMT}")
if(NOT SUDOKU_FMT)
  include(FetchContent)
  FetchContent_Declare(fmt GIT_REPOSITORY https://github.com/fmtlib/fmt.git
    GIT_TAG 9.1.0 GIT_SHALLOW ON SOURCE_SUBDIR include)
  FetchContent_MakeAvailable(fmt)
  set(fmt_headers "${fmt_SOURCE_DIR}/include")
endif()
file(COPY "${fmt_headers}/fmt" DESTINATION include)
target_include_directories(sudoku_text SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/include")
# The others keep the code for locales and real numbers out of the page.
target_compile_definitions(sudoku_text PRIVATE FMT_HEADER_ONLY
  $<$<BOOL:${EMSCRIPTEN}>:FMT_STATIC_THOUSANDS_SEPARATOR=44 FMT_USE_FLOAT=0 FMT_USE_DOUBLE=0 FMT_USE_LONG_DOUBLE=0>)
