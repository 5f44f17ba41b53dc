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
