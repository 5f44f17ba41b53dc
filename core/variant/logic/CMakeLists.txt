sudoku_add_layer(variant_logic USES variant_board logic)
