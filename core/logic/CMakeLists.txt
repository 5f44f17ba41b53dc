sudoku_add_layer(logic USES board)
