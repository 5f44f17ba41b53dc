import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { bundle } from '../../../web/tools/bundle.js';
import { chromiumOptions } from '../../web/support/browser.js';
import { checkAnswers, checkPuzzles } from '../judge.js';
import { median } from '../race.js';
import { allSets, repeatedSet } from '../sets.js';
import { deadlineRow, number, speedRow } from '../table.js';
import { LEVELS } from './generating.js';

const TARGETS = { 'course-style': 2, '17-clue': 2, sudocue: 2, hardest: 1 };
const MOST_PUZZLES = 100_000;

/** The rows that `rowsIn(browser)` yields. */
export async function* inChromium(rowsIn) {
  const browser = await chromium.launch(chromiumOptions);
  try {
    yield* rowsIn(browser);
  } finally {
    await browser.close();
  }
}

/** Returns a function that hands the worker a task and gives its result. */
async function startSolverWorker(bench, page) {
  const script = await bundle('tests/bench/browser/solver-worker.js', bench.options.wasm);
  await page.evaluate((source) => {
    const worker = new Worker(URL.createObjectURL(new Blob([source])));
    window.ask = (message) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data.result));
        worker.onerror = (event) => reject(event.message);
        worker.postMessage(message);
      });
  }, script);
  return (message) => page.evaluate((sent) => window.ask(sent), message);
}

async function* solving(bench, page) {
  const ask = await startSolverWorker(bench, page);
  const peers = bench.options.wasmSolvers.map(({ name, command: file }) => ({
    name,
    bytes: [...readFileSync(file)],
  }));
  const solvers = [{ name: 'sudoku' }, ...peers];
  for (const solver of solvers) await ask({ task: 'add', ...solver });

  for (const set of allSets(bench)) {
    const repeated = repeatedSet(bench, set, 0.05);
    const count = Math.min(repeated.count, MOST_PUZZLES);
    await ask({ task: 'load', text: readFileSync(repeated.file, 'latin1').slice(0, 82 * count) });
    const contestants = solvers.map(({ name }) => ({
      name,
      async run() {
        const { seconds, text } = await ask({ task: 'solve', name });
        writeFileSync(bench.out, text);
        return { seconds, output: bench.out };
      },
      check: (out) => checkAnswers(out, set.puzzles, count),
    }));
    const goal = { atLeast: TARGETS[set.name], each: count };
    yield speedRow(
      `wasm, 1 worker, ${number(count)} ${set.name}`,
      await bench.race(contestants),
      goal,
    );
  }
}

async function makeOneByOne({ level, count }) {
  const made = [];
  for (let seed = 0; seed < count; seed++) {
    const start = performance.now();
    const { puzzles } = await window.engine.makePuzzles({ kind: 'puzzles', count: 1, level, seed });
    made.push({ ...puzzles[0], seconds: (performance.now() - start) / 1000 });
  }
  return made;
}

async function* singlePuzzles(bench, page) {
  await page.addScriptTag({
    content: await bundle('tests/bench/browser/engine.js', bench.options.wasm),
  });
  const count = 5 * bench.options.rounds;
  for (const level of LEVELS) {
    const made = await page.evaluate(makeOneByOne, { level, count });
    writeFileSync(bench.out, made.map(({ grid }) => `${grid}\n`).join(''));
    checkPuzzles(bench.out, count, { minimal: false });
    if (made.some(({ rating }) => rating.level !== level)) throw new Error(`one is not ${level}`);
    const seconds = median(made.map((puzzle) => puzzle.seconds));
    yield deadlineRow(`wasm, one ${level} puzzle and its rating`, seconds, 0.1);
  }
}

export const wasm = (bench) =>
  inChromium(async function* (browser) {
    yield* solving(bench, await browser.newPage());
    yield* singlePuzzles(bench, await browser.newPage());
  });
