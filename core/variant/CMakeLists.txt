add_subdirectory(board)
add_subdirectory(logic)
add_subdirectory(notation)
