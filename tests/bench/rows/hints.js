import { readFileSync } from 'node:fs';
import { bundle } from '../../../web/tools/bundle.js';
import { asLine, writeGrids } from '../grids.js';
import { median } from '../race.js';
import { diabolicalPuzzles } from '../sets.js';
import { deadlineRow, number, speedRow } from '../table.js';
import { inChromium } from './wasm.js';

const HINT_SECONDS = 0.05;
/** Enough that starting a peer's virtual machine does not decide. */
const WALKS = 500;
const WALKS_IN_BROWSER = 40;

const lineOf = (puzzle) => asLine(puzzle).trim();

async function walks(bench, puzzles) {
  const file = writeGrids(bench.file('in.txt'), puzzles, puzzles.length);
  // Programs word their steps differently, so the tests judge those.
  const check = (out) => {
    const lines = readFileSync(out, 'utf8').split('\n');
    const named = new Set(lines.map((line) => line.slice(0, 81)));
    const missing = puzzles.findIndex((puzzle) => !named.has(lineOf(puzzle)));
    if (missing >= 0) throw new Error(`puzzle ${missing + 1} has no steps`);
    if (lines.length < 40 * puzzles.length) throw new Error('there are too few steps');
  };
  const ours = bench.ours('--explain {in} --techniques player --threads 1');
  const results = await bench.race(
    [ours, ...bench.options.explainers].map((each) => bench.contestant(each, { in: file }, check)),
  );
  const work = `--explain --techniques player, 1 thread, ${number(puzzles.length)} diabolical`;
  return speedRow(work, results, { atLeast: 10, each: puzzles.length });
}

/** Runs in the page: asks for a hint wherever the walks take a step that is not a single. */
async function timeHints(puzzles) {
  const seconds = { next: [], others: [] };
  for (const puzzle of puzzles) {
    const walk = await window.engine.walk({ puzzle, grid: puzzle, techniques: 'player' });
    for (const { grid, marks, sentence } of walk.steps.filter((step) => step.removals.length > 0)) {
      for (const [kind, times] of Object.entries(seconds)) {
        const start = performance.now();
        const hint = await window.engine.hint({ puzzle, grid, marks, others: kind === 'others' });
        times.push((performance.now() - start) / 1000);
        if (hint.step.sentence !== sentence) throw new Error(`a hint left the walk of ${puzzle}`);
      }
    }
  }
  return seconds;
}

async function* inBrowser(bench, browser, puzzles) {
  const page = await browser.newPage();
  await page.addScriptTag({
    content: await bundle('tests/bench/browser/engine.js', bench.options.wasm),
  });
  const some = puzzles.slice(0, bench.scaled(WALKS_IN_BROWSER)).map(lineOf);
  const { next, others } = await page.evaluate(timeHints, some);
  const where = `${number(next.length)} positions past singles`;
  yield deadlineRow(`wasm, a hint, median of ${where}`, median(next), HINT_SECONDS);
  yield deadlineRow('wasm, a hint, the slowest of those', Math.max(...next), HINT_SECONDS);
  yield deadlineRow('wasm, all other hints, median', median(others), HINT_SECONDS);
}

export async function* hints(bench) {
  const puzzles = diabolicalPuzzles(bench, WALKS);
  yield walks(bench, puzzles);
  yield* inChromium((browser) => inBrowser(bench, browser, puzzles));
}
