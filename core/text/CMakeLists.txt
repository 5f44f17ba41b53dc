sudoku_add_layer(text USES board logic read check)
