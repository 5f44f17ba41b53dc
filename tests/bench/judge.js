// Each check reads a whole output, and throws at the first fault.
import { forEachGrid, linesOf } from './grids.js';
import { countToTwo, isSolved } from './reference.js';

function expectCount(found, count) {
  if (found !== count) throw new Error(`${found} records, not ${count}`);
}

/** Answer k solves puzzle k, starting over when the puzzles run out. */
export function checkAnswers(file, puzzles, count) {
  const found = forEachGrid(file, (answer, index) => {
    const puzzle = puzzles[index % puzzles.length];
    if (!isSolved(answer)) throw new Error(`answer ${index + 1} is not a valid grid`);
    for (let cell = 0; cell < 81; cell++) {
      if (puzzle[cell] && puzzle[cell] !== answer[cell]) {
        throw new Error(`answer ${index + 1} changes a given`);
      }
    }
  });
  expectCount(found, count);
}

/** The number that ends each line; "2+" reads as 2. */
export const countsIn = (file) => linesOf(file).map((line) => Number(/(\d)\+?$/.exec(line)?.[1]));

export function checkCounts(file, expected, count) {
  const counts = countsIn(file);
  expectCount(counts.length, count);
  const wrong = counts.findIndex((found, index) => found !== expected[index % expected.length]);
  if (wrong < 0) return;
  const right = expected[wrong % expected.length];
  throw new Error(`puzzle ${wrong + 1} has ${counts[wrong]} solutions, not ${right}`);
}

/** Visits `count` grids, which must all differ. Equal 64-bit hashes count as a repeat. */
function forEachDistinctGrid(file, count, visit) {
  const halves = new Int32Array(2 * count);
  const found = forEachGrid(file, (grid, index) => {
    visit(grid, index);
    let [low, high] = [1, 2];
    for (let cell = 0; cell < 81; cell++) {
      low = Math.imul(low ^ (low >>> 15) ^ grid[cell], 0x2c1b3c6d);
      high = Math.imul(high ^ (high >>> 13) ^ grid[cell], 0x5bd1e995);
    }
    halves[2 * index] = low;
    halves[2 * index + 1] = high;
  });
  expectCount(found, count);
  new BigUint64Array(halves.buffer).sort();
  for (let at = 2; at < halves.length; at += 2) {
    if (halves[at] === halves[at - 2] && halves[at + 1] === halves[at - 1]) {
      throw new Error('a grid is repeated');
    }
  }
}

/** Valid, distinct, and all with the same top-left digit. */
export function checkGrids(file, count) {
  let first;
  forEachDistinctGrid(file, count, (grid, index) => {
    if (!isSolved(grid)) throw new Error(`grid ${index + 1} is not valid`);
    first ??= grid[0];
    if (grid[0] !== first) throw new Error(`grid ${index + 1} does not start with ${first}`);
  });
}

function hasSpareGiven(puzzle) {
  return puzzle.some((digit, cell) => {
    if (digit === 0) return false;
    const fewer = puzzle.slice();
    fewer[cell] = 0;
    return countToTwo(fewer) === 1;
  });
}

export function checkPuzzles(file, count, { minimal }) {
  forEachDistinctGrid(file, count, (puzzle, index) => {
    if (countToTwo(puzzle) !== 1) throw new Error(`puzzle ${index + 1} has not one solution`);
    if (minimal && hasSpareGiven(puzzle)) throw new Error(`puzzle ${index + 1} is not minimal`);
  });
}

/** Each puzzle's rating in tenths, by its line; a lower bound reads as the bound. */
export function ratingsIn(file) {
  const matches = linesOf(file).map((line) => /^([.\d]{81})\D+(\d+\.\d)/.exec(line));
  const entry = ([, puzzle, rating]) => [puzzle.replaceAll('0', '.'), Math.round(10 * rating)];
  return new Map(matches.filter(Boolean).map(entry));
}
