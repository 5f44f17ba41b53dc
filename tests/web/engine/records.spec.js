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
    { grid: PUZZLE, line: 2, number: 2, ...PLAYED, sparseNotes: true },
    { grid: TWO_WAYS.join(''), line: 3, number: 3, ...CANDIDATES },
  ];
  expect(result).toEqual({
    puzzles,
    total: 3,
    counts: ['-', '1', '1', '2'],
    verdicts: ['one', 'several'],
    solutions: [expect.stringMatching(/^\d{32}3/)],
    level: 'easy',
    hint: 'step',
  });
});

test('works on a mended puzzle in place of its record, also of one that cannot be read', async ({
  page,
}) => {
  const candidates = { grid: TWO_WAYS.join(''), ...CANDIDATES };
  const [solved, saved] = await page.evaluate(
    ([grid, candidates]) => {
      const source = `${grid}\n${grid.slice(1)}\n55${grid.slice(2)}\n${grid.slice(1)}\n`;
      const mended = [
        { ...candidates, number: 2, line: 2 },
        { grid, number: 3, line: 3 },
      ];
      const outcomeOf = async (kind) => {
        const result = await window.engine.process(source, { kind, format: 'line', mended });
        const { total, skipped, errors, diagnostics, blob } = result;
        const faulty = diagnostics.map(({ number }) => number);
        return { total, skipped, errors, faulty, text: await blob.text() };
      };
      return Promise.all(['solve', 'convert'].map(outcomeOf));
    },
    [PUZZLE, candidates],
  );
  const blank = '.'.repeat(81);
  expect(solved).toMatchObject({ total: 3, skipped: 1, errors: 1, faulty: [4] });
  expect(solved.text).toMatch(new RegExp(`^${SOLUTION}\n\\d{32}3\\d{48}\n${SOLUTION}\n\\.{81}\n$`));
  expect(saved.text).toBe(`${PUZZLE}\n${candidates.grid}\n${PUZZLE}\n${blank}\n`);
});

test('lists the puzzles from any number on', async ({ page }) => {
  const { puzzles, total } = await page.evaluate(
    (puzzle) => window.engine.read(`${puzzle}\n`.repeat(5000), { from: 4321, most: 2 }),
    PUZZLE,
  );
  expect([puzzles.map(({ number }) => number), total]).toEqual([[4321, 4322], 5000]);
});

test('names the puzzles that have several solutions', async ({ page }) => {
  const lists = await page.evaluate((text) => {
    const severalBy = async (kind) => (await window.engine.process(`\n${text}`, { kind })).several;
    return Promise.all(['count', 'rate'].map(severalBy));
  }, FILE);
  expect(lists).toEqual(Array(2).fill([{ number: 4, line: 5 }]));
});

test('writes the ratings in a memo as if it had worked them out again', async ({ page }) => {
  const hardest =
    '1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1';
  const runs = await page.evaluate(
    async (text) => {
      const memo = new Map();
      const rate = (format, options) =>
        window.engine.process(text, { kind: 'rate', quick: true, format }, options);
      const runs = [];
      for (const format of ['line', 'json', 'csv']) {
        const [kept, fresh] = [await rate(format, { memo }), await rate(format)];
        const same = (await kept.blob.text()) === (await fresh.blob.text());
        runs.push([kept.recalled, same, kept.histogram.length]);
      }
      const exact = await window.engine.process(text.split('\n')[1], { kind: 'rate' }, { memo });
      return [...runs, exact.recalled];
    },
    `${FILE}${JSON.stringify({ puzzle: hardest })}\n`,
  );
  expect(runs).toEqual([[0, true, 2], [4, true, 2], [4, true, 2], 0]);
});

test('a memo keeps the ratings of a cancelled job', async ({ page }) => {
  const recalled = await page.evaluate(async (puzzle) => {
    const [memo, controller] = [new Map(), new AbortController()];
    const options = { memo, signal: controller.signal, onProgress: () => controller.abort() };
    const many = `${puzzle}\n`.repeat(1000);
    await window.failureOf(window.engine.process(many, { kind: 'rate' }, options));
    return (await window.engine.process(puzzle, { kind: 'rate' }, { memo })).recalled;
  }, PUZZLE);
  expect(recalled).toBe(1);
});

test('lists the first generated puzzles with the file', async ({ page }) => {
  const { puzzles, text } = await page.evaluate(async () => {
    const request = { kind: 'puzzles', count: 1100, skip: 3, level: 'easy', format: 'csv' };
    const { puzzles, blob } = await window.engine.generate(request);
    return { puzzles, text: await blob.text() };
  });
  const rows = text.split('\n').map((row) => row.split(','));
  expect(puzzles.map(({ grid, solution, rating }) => [grid, solution, rating.text])).toEqual(
    rows.slice(1, 1001).map(([grid, solution, , rating]) => [grid, solution, rating]),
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
