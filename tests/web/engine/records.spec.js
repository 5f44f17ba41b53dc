// What the engine tells the page about records, ranges and memory.
import { expect } from '@playwright/test';
import { PUZZLE, SOLUTION } from '../../builds/work.js';
import { test } from './harness.js';

const marksAt = (cell, set) => Array.from({ length: 81 }, (_, k) => (k === cell ? set : 0));
/** Two solutions, of which the marks in r4c6 allow only the one with a 3. */
const TWO_WAYS = [...SOLUTION].map((digit, k) => ([32, 35, 41, 44].includes(k) ? '.' : digit));
const CANDIDATES = { marks: marksAt(32, 0b100000100), marksArePuzzle: true };
const PLAYED = { entries: '..1'.padEnd(81, '.'), marks: marksAt(3, 0b10) };
const FILE = [
  { puzzle: PUZZLE.slice(1) },
  { puzzle: PUZZLE, ...PLAYED },
  { puzzle: TWO_WAYS.join(''), ...CANDIDATES },
  { puzzle: TWO_WAYS.join('') },
]
  .map((record) => `${JSON.stringify(record)}\n`)
  .join('');

test('gives each record its number, entries and marks, and solves within candidates', async ({
  page,
}) => {
  const result = await page.evaluate(async (text) => {
    const { engine } = window;
    const { puzzles, total } = await engine.read(text, { most: 2 });
    const counted = await engine.process(text, { kind: 'count' });
    const [, puzzle] = puzzles;
    return {
      puzzles,
      total,
      browsed: await Promise.all([0, 1, 2].map(counted.puzzleAt)),
      counts: (await counted.blob.text()).match(/\S$/gm),
      verdicts: [
        (await engine.analyse(puzzle)).verdict,
        (await engine.analyse(puzzle.grid)).verdict,
      ],
      solutions: await engine.solutions(puzzle, 5),
      level: (await engine.rate(puzzle)).level,
      hint: (await engine.hint({ puzzle, grid: puzzle.grid })).kind,
    };
  }, FILE);
  const puzzles = [
    { grid: PUZZLE, line: 2, number: 2, ...PLAYED },
    { grid: TWO_WAYS.join(''), line: 3, number: 3, ...CANDIDATES },
  ];
  expect(result).toEqual({
    puzzles,
    total: 3,
    browsed: [null, ...puzzles],
    counts: ['-', '1', '1', '2'],
    verdicts: ['one', 'several'],
    solutions: [expect.stringMatching(/^\d{32}3/)],
    level: 'easy',
    hint: 'step',
  });
});

test('works on a mended puzzle in place of its record', async ({ page }) => {
  const text = await page.evaluate(async (puzzle) => {
    const source = `${puzzle.slice(1)}\n55${puzzle.slice(2)}\n`;
    const request = { kind: 'solve', format: 'line', mended: { 2: puzzle } };
    return (await window.engine.process(source, request)).blob.text();
  }, PUZZLE);
  expect(text).toBe(`${'.'.repeat(81)}\n${SOLUTION}\n`);
});

test('lists the first generated puzzles with the file', async ({ page }) => {
  const { puzzles, text } = await page.evaluate(async () => {
    const request = { kind: 'puzzles', count: 700, skip: 3, level: 'easy', format: 'csv' };
    const { puzzles, blob } = await window.engine.generate(request);
    return { puzzles, text: await blob.text() };
  });
  const rows = text.split('\n').map((row) => row.split(','));
  expect(puzzles.map(({ grid, solution, rating }) => [grid, solution, rating.text])).toEqual(
    rows.slice(1, 601).map(([grid, solution, , rating]) => [grid, solution, rating]),
  );
});

test('names the end of a range that is at fault', async ({ page }) => {
  const ends = await page.evaluate(() => {
    const endFor = (rating) =>
      window.engine.generate({ kind: 'puzzles', count: 1, rating }).then(
        () => 'accepted',
        ({ field, end }) => `${field} ${end}`,
      );
    return Promise.all(['x~3', '3~13', '3~3.25', '2,0~3,0'].map(endFor));
  });
  expect(ends).toEqual(['rating low', 'rating high', 'rating high', 'accepted']);
});

test('lets go of an old million grids before a fourth is made', async ({ page }) => {
  const isKept = await page.evaluate(async () => {
    const million = async () =>
      new WeakRef((await window.engine.generate({ kind: 'grids', count: 1e6 })).blob);
    const first = await million();
    await million();
    await million();
    return first.deref() !== undefined;
  });
  expect(isKept).toBe(false);
});

test('says that memory is short when the browser drops an output', async ({ page }) => {
  const failure = await page.evaluate(() => {
    Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException('', 'NotReadableError'));
    return window.failureOf(window.engine.generate({ kind: 'grids', count: 1 }));
  });
  expect(failure.code).toBe('no-memory');
});
