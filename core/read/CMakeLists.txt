sudoku_add_layer(read USES board)
