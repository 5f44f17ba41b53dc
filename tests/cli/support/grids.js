// Fixtures, and a judge that shares no code with the program.

export const PUZZLE =
  '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
export const SOLUTION =
  '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
export const EMPTY = '.'.repeat(81);

const withCells = (grid, changes) => [...grid].map((cell, k) => changes[k] ?? cell).join('');

/** r1c1 and r1c3 are both 5. */
export const CLASHING = withCells(PUZZLE, { 2: '5' });
/** r1c3 is 1 where the solution has 4, which clashes with no given. */
export const IMPOSSIBLE = withCells(PUZZLE, { 2: '1' });
/** The 1s and 3s of r4c6, r4c9, r5c6 and r5c9 can swap. */
export const TWO_WAYS = withCells(SOLUTION, { 32: '.', 35: '.', 41: '.', 44: '.' });

export const asLines = (...grids) => grids.map((grid) => `${grid}\n`).join('');
export const linesOf = (text) => text.split('\n').slice(0, -1);
export const blanksOf = (grid) => grid.replace(/[1-9]/g, '').length;

/** The course layout. */
export function asGrids(...grids) {
  const rows = (grid) => grid.replaceAll('.', '0').match(/.{9}/g);
  const block = (grid) => asLines(...rows(grid).map((row) => [...row].join(' ')));
  return grids.map(block).join('\n');
}

export const gridsOf = (text) => text.replace(/\s/g, '').replaceAll('0', '.').match(/.{81}/g);

export function isSolved(grid) {
  const seen = new Set();
  for (let cell = 0; cell < 81; cell++) {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const box = Math.floor(row / 3) * 3 + Math.floor(column / 3);
    for (const unit of [row, 9 + column, 18 + box]) seen.add(unit * 10 + Number(grid[cell]));
  }
  return /^[1-9]{81}$/.test(grid) && seen.size === 243;
}

export const solves = (answer, puzzle) => isSolved(answer) && new RegExp(puzzle).test(answer);
