sudoku_add_layer(picture USES board solve)
# train.py compiles it.
set_source_files_properties(train/cutter.cpp PROPERTIES HEADER_FILE_ONLY ON)
# In a unity build, GCC 12 gives the network's loops 40% more instructions.
set_source_files_properties(cells/network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
  # A fused multiply-add rounds differently, and only some processors have one.
  target_compile_options(sudoku_picture PRIVATE -ffp-contract=off)
endif()

foreach(network digits marks)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS train/${network}.bin)
  file(READ train/${network}.bin weights HEX)
  string(REGEX REPLACE "(..)" "0x\\1," weights "${weights}")
  file(CONFIGURE OUTPUT ${network}.inc CONTENT "${weights}\n")
endforeach()
target_include_directories(sudoku_picture PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

if(EMSCRIPTEN)
  # The page has a limit on its size, and these take little of the time.
  file(GLOB cold_sources picture.cpp search.cpp puzzle/*.cpp image/header.cpp
    cells/cover.cpp cells/handwriting.cpp cells/marks.cpp cells/survey.cpp
    grid/boxes.cpp grid/extent.cpp grid/grid_finder.cpp grid/tracing.cpp)
  # A target of their own, because a unity build leaves out sources that have their own options.
  add_library(sudoku_picture_cold OBJECT ${cold_sources})
  sudoku_configure_target(sudoku_picture_cold)
  target_compile_options(sudoku_picture_cold PRIVATE -Os -ffp-contract=off)
  target_link_libraries(sudoku_picture_cold PRIVATE sudoku_solve)
  get_target_property(sources sudoku_picture SOURCES)
  list(REMOVE_ITEM sources ${cold_sources})
  set_property(TARGET sudoku_picture PROPERTY SOURCES ${sources} $<TARGET_OBJECTS:sudoku_picture_cold>)
endif()
