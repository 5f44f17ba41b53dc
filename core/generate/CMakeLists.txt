sudoku_add_layer(generate USES board solve logic)
