/** The frame, failures, and words that several tabs share. */
export const SHELL_PHRASES = {
  title: ['Sudoku', '数独'],
  solve: ['Solve', '求解'],
  generate: ['Generate', '生成'],
  check: ['Check', '检查'],
  otherLanguage: ['中文', 'English'],
  dropHere: ['Drop the file to open it', '松开即可打开文件'],
  oneFile: ['One file at a time: only {name} was opened.', '一次只能打开一个文件，已打开 {name}。'],
  copied: ['Copied.', '已复制。'],
  copyByHand: ['Copy this:', '请复制以下内容：'],
  play: ['Play', '做题'],
  print: ['Print', '打印'],

  beginner: ['Beginner', '入门'],
  easy: ['Easy', '简单'],
  medium: ['Medium', '中等'],
  hard: ['Hard', '困难'],
  diabolical: ['Diabolical', '骨灰级'],

  unsupportedTitle: ['This browser is too old for this page', '浏览器版本过旧，无法运行本页面'],
  unsupported: [
    'The page needs WebAssembly with SIMD. Open it in Chrome or Edge 97, Firefox 110, Safari 16.4 or later, or use the sudoku command-line program.',
    '本页面需要支持 SIMD 的 WebAssembly。请使用 Chrome 或 Edge 97、Firefox 110、Safari 16.4 及以上版本打开，或改用 sudoku 命令行程序。',
  ],
  crashed: [
    'The background worker stopped unexpectedly. Nothing was lost; please try again.',
    '后台计算意外中断。内容没有丢失，请重试。',
  ],
  unreadable: [
    'The file could not be read. If it was moved or changed, choose it again.',
    '无法读取该文件。如果文件已被移动或修改，请重新选择。',
  ],
  tooLarge: [
    'That is too much for this page, which takes up to {puzzles} puzzles and {megabytes} MB. The sudoku command-line program has no such limit.',
    '超出了本页面的处理上限（{puzzles} 道题、{megabytes} MB）。请改用 sudoku 命令行程序，它没有这个限制。',
  ],
  noMemory: [
    'The browser has too little memory left for this. Close other tabs, or ask for fewer, and try again.',
    '浏览器剩余内存不足。请关闭其他标签页或减少数量后重试。',
  ],
  limit: [
    'Files of up to {puzzles} puzzles and {megabytes} MB',
    '文件上限为 {puzzles} 道题、{megabytes} MB',
  ],
};
