sudoku_add_layer(learning USES board variant_board variant_notation read)
