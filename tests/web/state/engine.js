// Stands in for the engine, with a plain search and a reader of one puzzle a line.
import { PEERS } from '../page/puzzles.js';
import { layout } from './layouts.js';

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
  // Other rules are not solved here. Such a puzzle is played as if it were proper.
  if (puzzle.rules) return { verdict: 'one', conflict: [], corrections: [] };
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

function read(source, { from = 1, most = 100 } = {}) {
  const records = (source.text ?? source)
    .split('\n')
    .map((text, at) => {
      const [cells, rules] = text.split(':').reverse();
      return { grid: cells.replaceAll('0', '.'), ...(rules && { rules }), line: at + 1 };
    })
    .filter(({ grid }) => grid)
    .map((record, at) => ({ ...record, number: at + 1 }));
  const isWhole = ({ grid, rules = '9' }) => grid.length === parseInt(rules) ** 2;
  const whole = records.filter(isWhole);
  const diagnostics = records
    .filter((record) => !isWhole(record))
    .map(({ line, number }) => ({
      code: 'cell-count',
      severity: 'error',
      line,
      column: 1,
      number,
    }));
  const puzzles = whole.filter(({ number }) => number >= from).slice(0, most);
  return { puzzles, total: whole.length, diagnostics, errors: diagnostics.length };
}

/** Its "blob" is a list: the puzzle that was worked on in each place, or null. */
function processed(source, { mended }) {
  const { puzzles, total, errors } = read(source, { most: Infinity });
  const records = Array(total + errors).fill(null);
  for (const record of [...puzzles, ...mended]) records[record.number - 1] = record;
  const several = records.filter((record) => record && analyse(record).verdict === 'several');
  const blob = records.map((record) => record?.grid ?? null);
  return { blob, total, diagnostics: [], several, verdicts: { several: several.length } };
}

export function plainEngine() {
  const engine = {
    /** Every position that a hint was asked for. */
    positions: [],
    /** Each job on a file, which ends when the test calls its `finish`. */
    jobs: [],
    /** Every puzzle of a file whose rating was worked out. */
    rated: [],
    /** A test may put a promise here, for verdicts and layouts to wait on. */
    slowness: null,
    analyse: async (puzzle) => (await engine.slowness, analyse(puzzle)),
    solutions: async (puzzle) => [analyse(puzzle).solution],
    rate: async () => ({ rating: 1.2, level: 'easy' }),
    read: async (source, options) => read(source, options),
    isPicture: async ({ type }) => type.startsWith('image/'),
    async readPicture({ position, doubtful = [], others = [], damaged }) {
      if (damaged) throw new Error('unreadable');
      const grids = position ? [{ position, doubtful }, ...others] : [];
      return { grids, largest: 0, killers: 0, unclear: 0, side: 0 };
    },
    layout: async (rules) => (await engine.slowness, layout(rules)),
    survey: async (grid) =>
      grid.rules
        ? { clashing: [], solved: false }
        : {
            candidates: [...grid].map((_, cell) => candidatesOf(grid, cell)),
            clashing: clashingIn(grid),
            solved: !grid.includes('.') && clashingIn(grid).length === 0,
          },
    async hint(position) {
      engine.positions.push(position);
      return { kind: 'solved' };
    },
    async process(source, request, { signal, memo = new Map() }) {
      const result = processed(source, request);
      if (request.limit === 2) return result;
      await new Promise((finish) => engine.jobs.push({ request, signal, finish }));
      for (const grid of request.kind === 'rate' && !signal.aborted ? result.blob : []) {
        if (grid && !memo.has(grid)) engine.rated.push(grid);
        memo.set(grid, true);
      }
      return result;
    },
  };
  return engine;
}
