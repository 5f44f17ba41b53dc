sudoku_add_layer(solve USES board)
