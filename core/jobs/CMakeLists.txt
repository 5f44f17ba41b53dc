sudoku_add_layer(jobs USES board solve logic generate read picture check learning text
  variant_solve variant_logic variant_generate)
target_compile_definitions(sudoku_jobs PRIVATE SUDOKU_FIRST_DIGIT=${SUDOKU_FIRST_DIGIT})
sudoku_optimise_lightly(sudoku_jobs)
