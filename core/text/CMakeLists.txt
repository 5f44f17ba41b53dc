sudoku_add_layer(text USES board logic read check)
if(EMSCRIPTEN)
  # The page has a limit on its size, and only the writers of grids take much of the time.
  target_compile_options(sudoku_text PRIVATE -Os)
  set_source_files_properties(write/writer.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()
