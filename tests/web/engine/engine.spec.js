// The engine in real workers, against the native program.
import { createHash } from 'node:crypto';
import { expect } from '@playwright/test';
import {
  FILE_JOBS,
  GENERATIONS,
  mixedPuzzles,
  PUZZLE,
  runProgram,
  SOLUTION,
} from '../../builds/work.js';
import { test } from './harness.js';

const SPARSE = '1'.padEnd(81, '.');

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

test('generates the bytes that the program writes', async ({ page }) => {
  const manyPieces = { kind: 'grids', count: 200_000, seed: 8, skip: 1000 };
  for (const request of [...GENERATIONS, manyPieces]) {
    const hash = await page.evaluate(
      async (asked) => window.sha256((await window.engine.generate(asked)).blob),
      request,
    );
    expect(hash, JSON.stringify(request)).toBe(sha256(runProgram(request)));
  }
});

test('answers a file with the bytes that the program writes', async ({ page }) => {
  const text = `${mixedPuzzles()}${PUZZLE.slice(1)}\n${PUZZLE}\n`;
  for (const request of FILE_JOBS) {
    const hash = await page.evaluate(
      async ([source, { lang, ...asked }]) =>
        window.sha256((await window.engine.process(new Blob([source]), asked, { lang })).blob),
      [text, request],
    );
    expect(hash, JSON.stringify(request)).toBe(sha256(runProgram(request, text)));
  }
});

test('tells the seed that it chose, and that seed repeats the puzzles', async ({ page }) => {
  const { first, other, text, key } = await page.evaluate(async () => {
    const request = { kind: 'puzzles', count: 3, level: 'medium', seed: ' ', format: 'line' };
    const first = await window.engine.makePuzzles(request);
    const other = await window.engine.makePuzzles(request);
    const again = await window.engine.generate({ ...request, seed: BigInt(first.seed) });
    return { first, other, text: await again.blob.text(), key: await again.key.text() };
  });
  expect(other.seed).not.toBe(first.seed);
  expect(text).toBe(first.puzzles.map(({ grid }) => `${grid}\n`).join(''));
  expect(key).toBe(first.puzzles.map(({ solution }) => `${solution}\n`).join(''));
  expect(first.puzzles.map(({ rating }) => rating.level)).toEqual(Array(3).fill('medium'));
});

test('sums up a file, and names its faults by line', async ({ page }) => {
  const lines = [PUZZLE, `55${PUZZLE.slice(2)}`, PUZZLE.slice(1), SPARSE, PUZZLE];
  const result = await page.evaluate(async (text) => {
    const { blob, ...result } = await window.engine.process(text, { kind: 'rate' });
    return result;
  }, lines.join('\n'));
  expect(result).toMatchObject({
    total: 4,
    skipped: 1,
    errors: 2,
    verdicts: { one: 2, clash: 1, several: 1, none: 0 },
    histogram: [{ rating: 1.2, count: 2 }],
    levels: { easy: 2 },
    diagnostics: [
      { line: 2, number: 2, code: 'unsolvable' },
      { line: 3, number: 3, code: 'cell-count' },
    ],
  });
});

test('streams a file of many megabytes in order, with progress', async ({ page }) => {
  const result = await page.evaluate(async () => {
    const { engine, sha256 } = window;
    const { blob } = await engine.generate({ kind: 'grids', count: 60_000 });
    const told = [];
    const solved = await engine.process(
      blob,
      { kind: 'solve' },
      { onProgress: (p) => told.push(p) },
    );
    const { total, puzzles } = await engine.read(blob);
    return {
      unchanged: (await sha256(solved.blob)) === (await sha256(blob)),
      last: (await engine.read(blob, { from: 60_000 })).puzzles[0],
      progress: told.at(-1),
      read: [total, puzzles.length],
    };
  });
  expect(result).toMatchObject({
    unchanged: true,
    last: { line: 599_991 },
    progress: { done: 60_000, fraction: 1 },
    read: [60_000, 100],
  });
});

test('refuses a file that is too large, or that turns binary half-way', async ({ page }) => {
  const failures = await page.evaluate((solution) => {
    const solve = (parts) =>
      window.failureOf(window.engine.process(new Blob(parts), { kind: 'solve' }));
    const thousand = new Blob([`${solution}\n`.repeat(1000)]);
    return Promise.all([
      solve(Array(3300).fill(thousand)),
      solve(Array(1001).fill(thousand)),
      solve([...Array(30).fill(thousand), new Uint8Array(64)]),
    ]);
  }, SOLUTION);
  expect(failures.map(({ code }) => code)).toEqual(['too-large', 'too-large', 'invalid']);
});

test('checks answers, alone and against their puzzles', async ({ page }) => {
  const [good, repeated, mismatched] = await page.evaluate(async (solution) => {
    const { engine } = window;
    const { blob, key } = await engine.generate({ kind: 'puzzles', count: 5, seed: 1 });
    return Promise.all([
      engine.check([key], { puzzles: blob, expect: 5 }),
      engine.check([`${solution}\n${solution}\n`], { first: 5 }),
      engine.check([solution], { puzzles: '1'.padEnd(81, '.') }),
    ]).then((results) => results.map(({ judgements }) => judgements[0]));
  }, SOLUTION);
  expect(good).toMatchObject({ passed: true, grids: 5, faults: { errors: 0, diagnostics: [] } });
  expect(repeated).toMatchObject({ passed: false, grids: 2, faults: { errors: 1 } });
  expect(repeated.faults.diagnostics.find(({ severity }) => severity === 'error').line).toBe(2);
  expect(mismatched).toMatchObject({ passed: false, faults: { errors: 1 } });
});

test('names the field at fault, in the language asked for', async ({ page }) => {
  const failures = await page.evaluate((puzzle) => {
    const { engine, failureOf } = window;
    return Promise.all(
      [
        engine.generate({ kind: 'grids', count: '1.5' }, { lang: 'zh' }),
        engine.generate({ kind: 'grids', count: 1, seed: 2 ** 60 }),
        engine.generate({ kind: 'puzzles', count: 1, blanks: '50~30' }),
        engine.process(puzzle, { kind: 'count', limit: 0 }),
        engine.check([puzzle], { studentId: 'x' }),
        engine.analyse(puzzle.slice(1)),
      ].map(failureOf),
    );
  }, PUZZLE);
  const fields = ['count', 'seed', 'blanks', 'limit', 'studentId', 'puzzle'];
  expect(failures).toMatchObject(fields.map((field) => ({ code: 'invalid', field })));
  expect(failures[0].message).toContain('整数');
});

test('stops a cancelled job by ending its workers, and answers meanwhile', async ({ page }) => {
  const { report, failure } = await page.evaluate(async (puzzle) => {
    const { engine, failureOf } = window;
    const controller = new AbortController();
    // Counting every grid there is would never end.
    const endless = { kind: 'count', limit: '18446744073709551615' };
    const job = failureOf(engine.process('.'.repeat(81), endless, { signal: controller.signal }));
    await new Promise((resolve) => setTimeout(resolve, 1000));
    const report = await engine.analyse(puzzle);
    controller.abort();
    return { report, failure: await job };
  }, PUZZLE);
  expect(report.solution).toBe(SOLUTION);
  expect(failure).toMatchObject({ name: 'EngineError', code: 'cancelled' });
  await page.waitForFunction(() => window.workers.some((worker) => worker.ended));
});

test('reports a crashed worker, and starts another', async ({ page }) => {
  const { failure, report, ended } = await page.evaluate(async (puzzle) => {
    const { engine, failureOf, workers } = window;
    await engine.analyse(puzzle);
    workers[0].postMessage = () =>
      Worker.prototype.postMessage.call(workers[0], { operation: 'none' });
    const failure = await failureOf(engine.analyse(puzzle));
    return { failure, report: await engine.analyse(puzzle), ended: workers.map((w) => !!w.ended) };
  }, PUZZLE);
  expect(failure.code).toBe('crashed');
  expect(report.solution).toBe(SOLUTION);
  expect(ended).toEqual([true, false]);
});

test('says so when there is no SIMD', async ({ page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.reload();
  const failure = await page.evaluate((grid) => window.failureOf(window.engine.rate(grid)), PUZZLE);
  expect(failure.code).toBe('unsupported');
});
