sudoku_add_layer(check USES board variant_notation)
