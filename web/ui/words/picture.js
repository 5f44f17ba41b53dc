// Reading a puzzle from a picture.

export const PICTURE_PHRASES = {
  camera: ['Photo', '拍照'],
  doubtful: ['may be misread', '可能识别有误'],
  straightened: ['The grid in your picture, straightened', '图片中的盘面（已摆正）'],
  pictureClose: ['Close the picture', '关闭图片'],
  pictureReading: ['Reading the picture…', '正在识别图片……'],
  pictureRead: [
    'Read from your picture. If a cell is wrong, tap it here.',
    '已从图片识别。如有哪一格不对，点击图中的那一格。',
  ],
  pictureDoubts: [
    'One cell may be misread. Please check it.|{n} cells may be misread. Please check them.',
    '有 {n} 格可能识别有误，请核对。',
  ],
  pictureNoGrid: ['No Sudoku grid was found in this picture.', '图片中没有找到数独盘面。'],
  pictureGrids: [
    'The picture has {n} grids. Choose one below.',
    '图片中有 {n} 个盘面，请在下方选择。',
  ],
  pictureChoices: ['The grids in your picture', '图片中的盘面'],
  pictureChoice: ['Grid {n}', '第 {n} 个盘面'],
  pictureCutOff: [
    'The grid is cut off or covered, so digits may be missing.',
    '盘面不完整或被遮挡，可能缺少数字。',
  ],
  pictureOtherSize: [
    'The grid in this picture has {side}×{side} cells. Only classic 9×9 Sudoku is read from pictures.',
    '图片中的盘面是 {side}×{side} 的。只能从图片识别标准的 9×9 数独。',
  ],
  pictureKiller: [
    'The grid in this picture has the cages of a killer Sudoku. Only classic 9×9 Sudoku is read from pictures.',
    '图片中的盘面带有杀手数独的虚线框。只能从图片识别标准的 9×9 数独。',
  ],
  pictureKillersLeft: [
    'One killer Sudoku was left out.|{n} killer Sudokus were left out.',
    '已略过 {n} 个杀手数独。',
  ],
  pictureUnclearLeft: [
    'One grid that is cut off or unclear was left out.|{n} grids that are cut off or unclear were left out.',
    '已略过 {n} 个不完整或不清晰的盘面。',
  ],
  pictureDamaged: [
    'This picture is damaged, or of a kind that this browser cannot open. Try a PNG or a JPEG.',
    '这张图片已损坏，或者浏览器不支持它的格式。请改用 PNG 或 JPEG。',
  ],
  pictureKind: [
    'This browser cannot open this {kind} picture. Save it as a PNG or JPEG, or take a screenshot of it.',
    '浏览器打不开这张 {kind} 图片。请另存为 PNG 或 JPEG，或者给它截图。',
  ],
  picturePdf: [
    'This is a PDF. Take a screenshot of the puzzle, and paste that here.',
    '这是 PDF 文件。请给题目截图，再粘贴到这里。',
  ],
  pictureTooLarge: [
    'This picture is past the limit of {millions} megapixels, {side} pixels a side or {megabytes} MB. Try a smaller copy.',
    '这张图片超过了上限：{millions} 百万像素、边长 {side} 像素或 {megabytes} MB。请换一张较小的。',
  ],
  checkFirst: [
    'Something looks wrong, but it may be misread. Check this cell first.',
    '有一处看起来不对，但可能是识别有误。请先核对这一格。',
  ],
  mendQuestion: ['What is in r{row}c{column}?', 'r{row}c{column} 里是什么？'],
  mendNotesQuestion: ['Which notes are in r{row}c{column}?', 'r{row}c{column} 里有哪些笔记？'],
  mendNotes: ['Notes', '笔记'],
  mendDone: ['Done', '完成'],
  mendBlank: ['None', '空'],
  mendToGiven: ['It is a given', '这是已知数'],
  mendToEntry: ['It is my entry', '这是我填的'],
  placeCorners: ['Place the corners', '调整四角'],
  framingNoGrid: ['No grid was found', '没有找到盘面'],
  framingHelp: [
    'Drag the four rings onto the corners of the grid.',
    '把四个圆圈拖到盘面的四个角上。',
  ],
  framingWhole: ['Your picture', '你的图片'],
  framingCorner: ['Corner {n}: move it with the arrow keys', '第 {n} 个角：用方向键移动'],
  framingRead: ['Read the grid', '识别盘面'],
};
