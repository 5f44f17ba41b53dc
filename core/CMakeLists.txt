add_subdirectory(board)
add_subdirectory(solve)
add_subdirectory(text)
