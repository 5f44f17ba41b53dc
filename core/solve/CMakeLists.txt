sudoku_add_layer(solve USES board)
# Each has its own vector type under the same name.
file(GLOB lanes CONFIGURE_DEPENDS lanes/*.cpp)
set_source_files_properties(${lanes} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
