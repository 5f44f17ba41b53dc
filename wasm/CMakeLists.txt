include(small.cmake)

# core.js and core.wasm, at the top of the build folder. web/tools/bundle.js embeds both.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sudoku_wasm ${sources})
sudoku_configure_target(sudoku_wasm)
target_link_libraries(sudoku_wasm PRIVATE sudoku_jobs)
target_compile_options(sudoku_wasm PRIVATE -Oz)
# Every puzzle of a file passes through it.
set_source_files_properties(batch.cpp PROPERTIES COMPILE_OPTIONS -O3)
set_target_properties(sudoku_wasm PROPERTIES
  OUTPUT_NAME core RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Emscripten 3.1.27 renamed the setting, and cut its default from 5 MB to 64 KB.
set(stack_setting STACK_SIZE)
if(EMSCRIPTEN_VERSION VERSION_LESS 3.1.27)
  set(stack_setting TOTAL_STACK)
endif()

target_link_options(sudoku_wasm PRIVATE
  --bind --no-entry -msimd128
  -sMODULARIZE -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -s${stack_setting}=2097152
  # No eval, which the page's Content-Security-Policy forbids.
  -sDYNAMIC_EXECUTION=0
  # The glue is handed its module and loads nothing, so this build runs in Node as well.
  -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm)
