import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { bundle, ROOT } from '../../../web/tools/bundle.js';
import { chromiumOptions } from '../../web/support/browser.js';
import { checkAnswers, checkPuzzles } from '../judge.js';
import { median } from '../race.js';
import { allSets, sampleOf } from '../sets.js';
import { deadlineRow, number, speedRow } from '../table.js';
import { LEVELS } from './generating.js';

const TARGETS = { 'course-style': 2, '17-clue': 2, sudocue: 2, hardest: 1 };
const SECONDS_NATIVELY = 0.04;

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
async function startSolverWorker(page, checkout, wasmFolder) {
  // Each checkout packs its core in its own way.
  const tools = await import(pathToFileURL(path.join(checkout, 'web/tools/bundle.js')));
  const script = await tools.bundle(
    path.join(checkout, 'tests/bench/browser/solver-worker.js'),
    wasmFolder,
  );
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

/** Ours, then the earlier release's if it is given, then the peers. Each can `ask` its worker. */
async function startSolvers(bench, browser) {
  const { wasm: folder, release, wasmSolvers } = bench.options;
  const ask = await startSolverWorker(await browser.newPage(), ROOT, folder);
  const solvers = [{ name: 'sudoku', ask }];
  if (release) {
    const page = await browser.newPage();
    const earlier = await startSolverWorker(page, release, path.join(release, 'build/wasm'));
    solvers.push({ name: 'release', ask: earlier });
  }
  for (const { name, command: file } of wasmSolvers) {
    solvers.push({ name, ask, bytes: [...readFileSync(file)] });
  }
  for (const { name, bytes, ask: tell } of solvers) await tell({ task: 'add', name, bytes });
  return solvers;
}

async function* solving(bench, browser) {
  const solvers = await startSolvers(bench, browser);
  const natives = bench.options.solvers.map((peer) => ({ ...peer, name: `native ${peer.name}` }));
  for (const set of allSets(bench)) {
    const { file, count } = sampleOf(bench, set, SECONDS_NATIVELY);
    for (const ask of new Set(solvers.map((solver) => solver.ask))) {
      await ask({ task: 'load', text: readFileSync(file, 'latin1') });
    }
    const check = (out) => checkAnswers(out, set.puzzles, count);
    const inWorkers = solvers.map(({ name, ask }) => ({
      name,
      async run() {
        const { seconds, text } = await ask({ task: 'solve', name });
        writeFileSync(bench.out, text);
        return { seconds, output: bench.out };
      },
      check,
    }));
    const [ours, ...others] = await bench.race([
      ...inWorkers,
      ...natives.map((peer) => bench.contestant(peer, { in: file }, check)),
    ]);
    const row = (against, atLeast) =>
      speedRow(`wasm, 1 worker, ${number(count)} ${set.name}`, [ours, ...against], {
        atLeast,
        each: count,
      });
    if (bench.options.release) yield row(others.splice(0, 1), 1);
    yield row(others.splice(0, bench.options.wasmSolvers.length), TARGETS[set.name]);
    if (others.length > 0) yield row(others);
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
    yield* solving(bench, browser);
    yield* singlePuzzles(bench, await browser.newPage());
  });
