// Fixtures, and a judge of answers that shares nothing with the product.

/** Easy: hidden singles are enough. */
export const EASY =
  '...5.......2...541.1....28337.9.8..4.8.2.6.9.9..4.3.68263....1.748...6.......2...';
export const EASY_SOLUTION =
  '834521976692387541517694283376958124481276395925413768263745819748139652159862437';
/** Needs a chain. */
export const CHAINED =
  '24..98.1.78.4.1......7....88.95......2.....6......28.19....5......8.7.49.7.21..85';
export const CHAINED_SOLUTION =
  '245398716786421593391756428819564237527183964463972851938645172152837649674219385';
/** EASY with one given mistyped, so that nothing clashes and nothing fits. */
export const MISTYPED =
  '...5.......2...541.1....28337.1.8..4.8.2.6.9.9..4.3.68263....1.748...6.......2...';
/** A complete grid without the four corners of a rectangle of two digits. */
export const TWO_WAYS =
  '8345.1.766923875415176.4.83376958124481276395925413768263745819748139652159862437';
/** The candidates of each cell, where a player is stuck: the next single follows from a removal. */
export const STUCK = `
  4 7 8 136 5 9 26 12 136
  9 3 2 4 167 16 568 158 15678
  1 5 6 8 237 23 4 9 37
  5 29 7 1269 126 8 269 3 4
  6 289 4 239 23 7 1 258 589
  3 289 1 269 4 5 2689 7 689
  8 4 9 5 13 13 7 6 2
  7 1 3 26 8 26 59 4 59
  2 6 5 7 9 4 3 18 18`.match(/\d+/g);
export const CLASHING = '5...5'.padEnd(81, '.');
export const EMPTY = '.'.repeat(81);

const placesOf = (cell) => [
  Math.floor(cell / 9),
  cell % 9,
  Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
];
export const sees = (one, other) =>
  placesOf(one).some((place, kind) => place === placesOf(other)[kind]);
export const PEERS = [...EMPTY].map((_, cell) =>
  [...Array(81).keys()].filter((peer) => peer !== cell && sees(cell, peer)),
);

export const withDigit = (grid, cell, digit) => grid.slice(0, cell) + digit + grid.slice(cell + 1);
export const blanksOf = (grid) => [...grid].flatMap((digit, cell) => (digit === '.' ? cell : []));
export const asRows = (grid) => grid.match(/.{9}/g).join('\n');

/** The course layout. */
export function asCourseText(...grids) {
  const rowsOf = (grid) => grid.replaceAll('.', '0').match(/.{9}/g);
  const textOf = (grid) => rowsOf(grid).map((row) => `${[...row].join(' ')}\n`);
  return grids.map((grid) => textOf(grid).join('')).join('\n');
}

export const gridsIn = (text) =>
  text
    .replace(/[^\d.]/g, '')
    .replaceAll('0', '.')
    .match(/.{81}/g);

export function solves(answer, puzzle) {
  const seen = new Set();
  [...answer].forEach((digit, cell) => {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const box = Math.floor(row / 3) * 3 + Math.floor(column / 3);
    for (const unit of [`r${row}`, `c${column}`, `b${box}`]) seen.add(unit + digit);
  });
  return /^[1-9]{81}$/.test(answer) && seen.size === 243 && new RegExp(puzzle).test(answer);
}
