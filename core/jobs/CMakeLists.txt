sudoku_add_layer(jobs USES board solve logic generate read picture check text)
set_source_files_properties(generating.cpp PROPERTIES
  COMPILE_DEFINITIONS SUDOKU_FIRST_DIGIT=${SUDOKU_FIRST_DIGIT})
# Its specialisations must not follow their first use.
set_source_files_properties(names.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(EMSCRIPTEN)
  # The page has a limit on its size, and only one file here has loops over cells.
  target_compile_options(sudoku_jobs PRIVATE -Os)
  set_source_files_properties(forms/lines.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()
