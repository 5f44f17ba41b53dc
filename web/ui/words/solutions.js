export const SOLUTION_PHRASES = {
  downloadSolutions: ['Download all {n} solutions', '下载全部 {n} 个解'],
  downloadManySolutions: ['Download the solutions (up to {most})', '下载所有解（最多 {most} 个）'],
  solutionsSaved: ['{name} holds all {n} solutions.', '{name} 包含全部 {n} 个解。'],
  solutionsCut: [
    '{name} holds the first {n} solutions. There are more; “sudoku --list --no-limit” on the command line writes them all.',
    '{name} 只包含前 {n} 个解，还有更多；命令行的“sudoku --list --no-limit”可以写出全部。',
  ],
};
