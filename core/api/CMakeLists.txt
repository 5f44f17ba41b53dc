# Unlike the layers, it keeps the internal headers from those who link it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(sudoku_api STATIC ${sources})
add_library(sudoku::core ALIAS sudoku_api)
sudoku_configure_target(sudoku_api)
target_include_directories(sudoku_api PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(sudoku_api PRIVATE sudoku_jobs)
