sudoku_add_layer(board)
