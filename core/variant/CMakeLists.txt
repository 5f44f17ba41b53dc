add_subdirectory(board)
add_subdirectory(notation)
