# The page has a limit on its size, so what takes little of the time is compiled to be small.

# keep_small(LAYER [PATTERN...]): the whole layer, or those of its sources.
function(keep_small layer)
  set(target sudoku_${layer})
  if(NOT ARGN)
    target_compile_options(${target} PRIVATE -Oz)
    return()
  endif()
  get_target_property(folder ${target} SOURCE_DIR)
  list(TRANSFORM ARGN PREPEND ${folder}/)
  file(GLOB cold CONFIGURE_DEPENDS ${ARGN})
  get_target_property(hot ${target} SOURCES)
  list(REMOVE_ITEM hot ${cold})
  # A target of their own, because a unity build leaves out sources that have their own options.
  add_library(${target}_cold OBJECT ${cold})
  sudoku_configure_target(${target}_cold)
  target_include_directories(${target}_cold PRIVATE ${PROJECT_SOURCE_DIR}/core)
  target_include_directories(${target}_cold SYSTEM PRIVATE
    $<FILTER:$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>,EXCLUDE,/core$>)
  target_compile_options(${target}_cold PRIVATE $<TARGET_PROPERTY:${target},COMPILE_OPTIONS> -Oz)
  set_property(TARGET ${target} PROPERTY SOURCES ${hot} $<TARGET_OBJECTS:${target}_cold>)
endfunction()

keep_small(jobs)
keep_small(text)
keep_small(variant_board)
keep_small(variant_notation)
keep_small(picture picture.cpp search.cpp puzzle/*.cpp image/header.cpp
  cells/cover.cpp cells/handwriting.cpp cells/marks.cpp cells/survey.cpp
  grid/boxes.cpp grid/extent.cpp grid/grid_finder.cpp grid/tracing.cpp)
keep_small(read formats/*.cpp loose/*.cpp variants/*.cpp find.cpp sort_out.cpp sources.cpp)

# Every grid that is written passes through it.
set_source_files_properties(../core/text/write/writer.cpp TARGET_DIRECTORY sudoku_text
  PROPERTIES COMPILE_OPTIONS -O3)
