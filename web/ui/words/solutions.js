export const SOLUTION_PHRASES = {
  downloadSolutions: ['Download all {n} solutions', '下载全部 {n} 个解'],
  downloadManySolutions: ['Download the solutions (up to {most})', '下载所有解（最多 {most} 个）'],
  solutionsSaved: ['{name} holds all {n} solutions.', '{name} 包含全部 {n} 个解。'],
  solutionsCut: [
    '{name} holds the first {n} solutions. There are more; “sudoku --list” on the command line has no limit.',
    '{name} 只包含前 {n} 个解，还有更多；命令行的“sudoku --list”没有数量限制。',
  ],
};
