add_subdirectory(board)
add_subdirectory(solve)
add_subdirectory(logic)
add_subdirectory(notation)
