sudoku_add_layer(solve USES board)
# Each has its own vector type under the same name.
file(GLOB lanes CONFIGURE_DEPENDS lanes/*.cpp)
set_source_files_properties(${lanes} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Otherwise GCC puts off each sum until it is needed, and runs out of registers for its terms.
  set_property(SOURCE ${lanes} APPEND PROPERTY COMPILE_OPTIONS -fno-tree-ter)
endif()
