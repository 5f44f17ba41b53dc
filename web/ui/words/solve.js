/** Bringing a puzzle to the tab "Play". */
export const SOLVE_PHRASES = {
  pastePuzzle: ['Paste a puzzle', '粘贴题目'],
  pasteExample: [
    'A screenshot, or text in any layout: one line, nine rows, a spreadsheet',
    '截图或文字都可以，格式不限：一行、九行、表格',
  ],
  example: ['Try an example', '试试示例'],
  openFile: ['Open a file', '打开文件'],
  welcome: [
    'Drop a file or a photo anywhere. There is no account, and nothing leaves your device.',
    '文件或照片可以拖到页面任意位置。无需账号，也不会上传任何内容。',
  ],
  nothingToSolve: [
    'There is no puzzle yet. Paste one here, or type one in.',
    '还没有题目。请在这里粘贴，或手动输入。',
  ],
  pastedText: ['Pasted text', '粘贴的文本'],
  boardUnchanged: ['The board still shows the puzzle from before.', '盘面上仍是之前的题目。'],
  mendInBox: ['Choose a line to mend it in the box.', '点击行号，即可在输入框中修改。'],

  // What is kept
  savedDrawing: ['Being drawn', '正在绘制'],
  savedGivens: ['{n} given|{n} givens', '{n} 个已知数'],
  savedPicture: ['From a picture', '来自图片'],
  savedDoubts: ['{n} to check', '{n} 格待核对'],
  deletedElsewhere: [
    'This game was deleted in another tab. It is saved again only if you make a move.',
    '这份进度已在另一个标签页中删除。只有继续填写才会重新保存。',
  ],
};
