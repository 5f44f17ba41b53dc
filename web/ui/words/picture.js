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
  pictureOtherSize: [
    'The grid in this picture has {side}×{side} cells. Only 9×9 is supported.',
    '图片中的盘面是 {side}×{side} 的，只支持 9×9。',
  ],
  pictureDamaged: [
    'This picture is damaged, or of a kind that this browser cannot open. Try a PNG or a JPEG.',
    '这张图片已损坏，或者浏览器不支持它的格式。请改用 PNG 或 JPEG。',
  ],
  pictureTooLarge: [
    'This picture is past the limit of {millions} megapixels or {megabytes} MB. Try a smaller copy.',
    '这张图片超过了 {millions} 百万像素或 {megabytes} MB 的上限。请换一张较小的。',
  ],
  mendQuestion: ['What is in r{row}c{column}?', 'r{row}c{column} 里是什么？'],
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
