sudoku_add_layer(variant_board USES board)
