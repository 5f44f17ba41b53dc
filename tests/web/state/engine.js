// Stands in for the engine, with a plain search and a reader of one puzzle a line.
import { PEERS } from '../../../web/engine/units.js';

const candidatesOf = (grid, cell) =>
  grid[cell] !== '.' ? 0 : PEERS[cell].reduce((set, peer) => set & ~((1 << grid[peer]) >> 1), 511);
const digitsIn = (set) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => set & (1 << (digit - 1)));
const cellsWhere = (test) => [...PEERS.keys()].filter(test);
const clashingIn = (grid) =>
  cellsWhere((cell) => grid[cell] !== '.' && PEERS[cell].some((peer) => grid[peer] === grid[cell]));

function firstTwoSolutions(grid, found = []) {
  const open = cellsWhere((cell) => grid[cell] === '.');
  const choices = open.map((cell) => ({ cell, digits: digitsIn(candidatesOf(grid, cell)) }));
  const [{ cell, digits } = {}] = choices.sort((a, b) => a.digits.length - b.digits.length);
  if (!digits) found.push(grid);
  for (const digit of digits ?? []) {
    if (found.length < 2)
      firstTwoSolutions(grid.slice(0, cell) + digit + grid.slice(cell + 1), found);
  }
  return found;
}

const reports = new Map();

function analyse(puzzle) {
  const grid = puzzle.grid ?? puzzle;
  if (!reports.has(grid)) {
    const clashing = clashingIn(grid);
    const found = clashing.length > 0 ? [] : firstTwoSolutions(grid);
    const verdict = clashing.length > 0 ? 'clash' : ['none', 'one', 'several'][found.length];
    const lists = { clashing, undecided: [], conflict: [], corrections: [] };
    reports.set(grid, { verdict, solution: found[0] ?? null, ...lists });
  }
  return reports.get(grid);
}

function read(text) {
  const lines = text.split('\n').filter(Boolean);
  const records = lines.map((line, at) => ({
    grid: line.replaceAll('0', '.'),
    line: at + 1,
    number: at + 1,
  }));
  const puzzles = records.filter(({ grid }) => grid.length === 81);
  const errors = lines.length - puzzles.length;
  return { puzzles, total: puzzles.length, diagnostics: [], errors };
}

export function plainEngine() {
  const engine = {
    /** Every position that a hint was asked for. */
    positions: [],
    /** Each job on a file, which ends when the test calls its `finish`. */
    jobs: [],
    analyse: async (puzzle) => analyse(puzzle),
    rate: async () => ({ rating: 1.2, level: 'easy' }),
    read: async (text) => read(text),
    survey: async (grid) => ({
      candidates: [...grid].map((_, cell) => candidatesOf(grid, cell)),
      clashing: clashingIn(grid),
      solved: !grid.includes('.') && clashingIn(grid).length === 0,
    }),
    async hint(position) {
      engine.positions.push(position);
      return { kind: 'solved' };
    },
    process: (text, request, { signal }) =>
      new Promise((resolve) => {
        const finish = () => resolve({ ...read(text), skipped: 0, seconds: 0 });
        engine.jobs.push({ request, signal, finish });
      }),
  };
  return engine;
}
