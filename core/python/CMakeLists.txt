find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

# The whole package is put together in the build's folder `python`, where it can be imported.
set(package "${PROJECT_BINARY_DIR}/python/sudoku_engine")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
nanobind_add_module(_core NB_SUPPRESS_WARNINGS NOMINSIZE ${sources})
sudoku_configure_target(_core)
sudoku_optimise_lightly(_core)
# Every cell of a batch passes through it.
set_source_files_properties(boards.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CONFIG:Release>:$<IF:$<CXX_COMPILER_ID:MSVC>,/O2,-O3>>)
target_compile_definitions(_core PRIVATE SUDOKU_VERSION="${PROJECT_VERSION}")
target_link_libraries(_core PRIVATE sudoku_host)
# An expression keeps Visual Studio from adding a folder for the configuration.
set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY "$<1:${package}>")

file(GLOB scripts CONFIGURE_DEPENDS sudoku_engine/*.py sudoku_engine/*.pyi sudoku_engine/py.typed)
add_custom_target(sudoku_python ALL COMMAND "${CMAKE_COMMAND}" -E copy_if_different
  ${scripts} "${PROJECT_BINARY_DIR}/described/declared.py" "${package}")
add_dependencies(sudoku_python _core sudoku_describe)

if(SKBUILD)
  install(DIRECTORY "${package}" DESTINATION . COMPONENT python USE_SOURCE_PERMISSIONS)
  file(GLOB license "${nanobind_ROOT}/../../nanobind-*.dist-info/licenses/LICENSE")
  install(FILES ${license} RENAME nanobind.txt
    DESTINATION "${SKBUILD_METADATA_DIR}/licenses" COMPONENT python)
endif()
