/** The tab "Learn". The techniques' names and lessons are the engine's. */
export const LEARN_PHRASES = {
  learn: ['Learn', '学习'],
  learnThis: ['Learn {name}', '学习：{name}'],
  nextLesson: ['Your next lesson', '你的下一课'],
  suggestedByHints: ['It took you a hint|It took you {n} hints', '你在这个技巧上用过 {n} 次提示'],
  basics: ['New to Sudoku?', '第一次玩数独？'],
  basicsRules: [
    'Fill the grid so that each row, each column and each 3×3 box has the digits 1 to 9 once. There is one solution, and you never need to guess.',
    '把盘面填满，使每一行、每一列和每个 3×3 的宫都恰好含有 1 到 9 各一个。答案只有一个，不需要猜。',
  ],
  basicsTerms: [
    'r3c5 is the cell in row 3, column 5. A row, column or box is a unit, and a cell sees the other cells of its units. Its candidates are the digits that it could still be.',
    'r3c5 指第 3 行第 5 列的格子。行、列、宫统称区域，同一区域的格子相互影响。一格还可能填的数字叫作它的候选数。',
  ],

  singlesChapter: ['Singles', '基础：出数'],
  singlesAbout: [
    'All that easy puzzles take. No notes needed.',
    '足以解开简单的题目，不用记笔记。',
  ],
  lockedChapter: ['Lines, pairs and triples', '区块与数组'],
  lockedAbout: [
    'From here on, a step removes candidates until a single appears.',
    '从这里开始，每一步都是删去候选数，直到能够出数。',
  ],
  patternsChapter: ['Fish, wings and rectangles', '鱼、翼与矩形'],
  patternsAbout: ['Shapes that reach across the grid.', '跨越多个区域的结构。'],
  harderChapter: ['Harder patterns', '进阶结构'],
  harderAbout: ['The same ideas, larger or better hidden.', '同样的思路，结构更大，也更隐蔽。'],
  chainsChapter: ['Chains and sets', '链与待定数组'],
  chainsAbout: [
    'If this is false, that is true: one link after another.',
    '此假则彼真，一环接一环地推下去。',
  ],
  forcingChapter: ['Forcing chains', '强制链'],
  forcingAbout: ['The last resort: follow every case.', '最后的手段：逐一推演每种情况。'],
  variantsChapter: ['Killers and other variants', '杀手数独及其他变型'],
  variantsAbout: [
    'A cage’s digits differ and add up to its sum. A diagonal, or a jigsaw’s region, holds each digit once.',
    '笼内数字互不相同，总和等于标出的数。对角线和锯齿区域内，每个数字各出现一次。',
  ],

  allLessons: ['All lessons', '全部课程'],
  lesson: ['Lesson', '讲解'],
  drill: ['Drill', '练习'],
  forExample: ['Example.', '例题：'],
  tryIt: ['Try it', '试一试'],
  anotherDrill: ['Another', '换一题'],
  practice: ['Practice', '专项练习'],
  practicePuzzle: ['Practice puzzle', '做整题练习'],
  practicePuzzles: ['Practice puzzles', '专项练习'],
  nothingHarder: ['And nothing harder', '不用更难的技巧'],
  learnt: ['Learnt', '已学会'],
  drillsPassed: ['{n} of {count} drills passed', '已通过 {n}/{count} 次练习'],

  taskPlace: [
    'Use {name} to fill one cell: choose it, then its digit.',
    '用“{name}”填出一格：先选格子，再选数字。',
  ],
  taskRemove: [
    'What can {name} remove? Choose a cell, then the candidate. A digit alone lights it up.',
    '“{name}”能删去哪个候选数？先选格子，再选数字；只按数字可将它高亮。',
  ],
  nudgeCell: ['Look at {cell}.', '看看 {cell}。'],
  nudgeDigits: ['Look at the digit {digits}.|Look at the digits {digits}.', '看看数字 {digits}。'],
  right: ['Right!', '正确！'],
  moreToRemove: ['Right. Now {n} more.', '正确。再删 {n} 个。'],
  notACandidate: ['That cell has no candidate {digit}.', '这一格没有候选数 {digit}。'],
  wrongDigit: ['No, {digit} does not go there.', '不对，这一格不是 {digit}。'],
  isTheDigit: ['No, that {digit} has to stay.', '不对，这个 {digit} 不能删。'],
  otherReason: ['That is true, but {name} does not show it.', '结论没错，但不是用“{name}”得到的。'],
};
