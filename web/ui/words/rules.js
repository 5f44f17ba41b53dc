/** Other sizes and rules. */
export const RULE_PHRASES = {
  classic: ['Classic', '标准'],
  diagonalRule: ['Diagonal', '对角线'],
  windokuRule: ['Windoku', '窗口'],
  jigsawRule: ['Jigsaw', '锯齿'],
  killerRule: ['Killer', '杀手'],
  size: ['Size', '尺寸'],
  extraRules: ['Extra rules', '附加规则'],
  sizeAndRules: ['Size and rules: {kind}', '尺寸和规则：{kind}'],
  rulesOf: ['Rules: {kind}', '规则：{kind}'],
  housesHelp: [
    'Each row, column and box holds every digit once.',
    '每行、每列、每宫的数字都不重复。',
  ],
  diagonalHelp: ['Both long diagonals hold every digit once.', '两条对角线上的数字也不重复。'],
  windokuHelp: ['Each shaded window holds every digit once.', '每个带底色的窗口内数字也不重复。'],
  jigsawHelp: [
    'Each row, column and outlined region holds every digit once.',
    '每行、每列、每个粗线围成的区域内数字都不重复。',
  ],
  killerHelp: [
    'The digits in a dashed cage differ, and add up to its sum.',
    '虚线笼内的数字不重复，且总和等于左上角的数。',
  ],

  // A cell, for a screen reader
  inRegion: ['region {number}', '第 {number} 区'],
  onDiagonal: ['diagonal {number}', '第 {number} 条对角线'],
  inWindow: ['window {number}', '第 {number} 个窗口'],
  inCage: ['cage of {sum}: {cells}', '和为 {sum} 的笼：{cells}'],
  undrawn: ['in no region yet', '尚未划入区域'],

  // Playing
  zoom: ['Zoom', '放大'],
  noSuchDigit: ['This board has only {size} digits.', '这个盘面只有 {size} 个数字。'],
  noteTooHigh: ['Only the notes up to G can be coloured.', '只能给 G 及以下的候选数涂色。'],
  chooseCage: ['Choose a cage to see its combinations', '选中一个笼，即可查看它的数字组合'],
  cageOf: ['{sum} in one cell|{sum} in {n} cells', '{n} 格和为 {sum}'],
  noCombination: ['No combination fits its digits.', '没有符合已填数字的组合。'],
  keyCage: ['cage counted', '计入的笼'],
  keyInnie: ['inside', '内侧'],
  keyOutie: ['outside', '外侧'],
  mendPuzzle: ['Check it against the original', '请对照原题检查'],
  changeSum: ['Change the sum at {cell} from {from} to {to}', '把 {cell} 的和 {from} 改为 {to}'],
  sumAt: ['sum at {cell}', '{cell} 的和'],
  asLine: ['One line, with its rules', '单行文本（含规则）'],

  // Entering
  outlinePens: ['What you enter', '输入内容'],
  givensPen: ['Givens', '已知数'],
  regionsPen: ['Regions', '区域'],
  cagesPen: ['Cages', '笼'],
  drawCage: ['Drag over a cage’s cells, then type its sum.', '划过一个笼的各格，再输入它的和。'],
  cageSoFar: [
    'One cell. Add more, or type its sum.|{n} cells. Add more, or type their sum.',
    '已选 {n} 格。可继续选，或输入它们的和。',
  ],
  sumSoFar: ['Sum {sum}… in one cell|Sum {sum}… in {n} cells', '{n} 格，和为 {sum}……'],
  sumDone: ['That is the sum', '确定'],
  typeSum: ['Type the cage’s sum first.', '请先输入这个笼的和。'],
  drawRegion: ['Drag over the {size} cells of a region.', '划过一个区域的 {size} 个格子。'],
  regionSoFar: ['{n} of the region’s {size} cells', '已选 {n} 格，共需 {size} 格'],
  regionsSoFar: ['{n} of {size} regions', '已画 {n}/{size} 个区域'],
  drawRegions: ['The last one is what is left.', '最后一个区域不用画。'],
  regionsDrawn: ['The regions are complete.', '区域已全部画好。'],
  cagesSoFar: ['One cage so far|{n} cages so far', '已输入 {n} 个笼'],
  uncaged: ['One cell has none|{n} cells have none', '还有 {n} 格不在笼内'],
};
