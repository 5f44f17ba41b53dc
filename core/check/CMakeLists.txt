sudoku_add_layer(check USES board)
