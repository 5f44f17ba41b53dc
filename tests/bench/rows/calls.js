// The libraries, called once for each puzzle and with an array.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { bundle } from '../../../web/tools/bundle.js';
import { checkAnswers, checkCounts } from '../judge.js';
import { allSets, sampleOf } from '../sets.js';
import { costRow, number, speedRow } from '../table.js';
import { quoted } from '../workbench.js';
import { expectedCounts } from './solving.js';

const LOOP_TARGETS = { 'course-style': 0.7, '17-clue': 1, sudocue: 1 };
const SECONDS_IN_A_BATCH = 0.03;

export async function* loop(bench) {
  const program = quoted(bench.helper('call_loop'));
  for (const set of allSets(bench)) {
    const { file, count } = sampleOf(bench, set, SECONDS_IN_A_BATCH);
    const race = (verb, peers, check) => {
      const ours = { name: 'sudoku', command: `${program} ${verb} {in} {out}` };
      return bench.race([ours, ...peers].map((p) => bench.contestant(p, { in: file }, check)));
    };
    const what = `(one) in a loop, ${number(count)} ${set.name}`;
    const { solvers, counters } = bench.options;
    const solved = await race('solve', solvers, (out) => checkAnswers(out, set.puzzles, count));
    yield speedRow(`sudoku::solve${what}`, solved, {
      atLeast: LOOP_TARGETS[set.name],
      each: count,
    });

    const expected = expectedCounts(bench, set.puzzles.slice(0, count));
    const counted = await race('count', counters, (out) => checkCounts(out, expected, count));
    yield speedRow(`sudoku::count${what}`, counted, { each: count });
  }
}

async function importBundled(bench, entry, name) {
  const file = bench.file(`${name}.mjs`);
  writeFileSync(file, await bundle(entry, bench.options.wasm, { format: 'esm' }));
  return import(pathToFileURL(file).href);
}

/** In Node. The package takes and gives strings; the others work on bytes. */
export async function* npm(bench) {
  const sudoku = await (await importBundled(bench, 'web/package/index.js', 'package')).load();
  const wasm = await importBundled(bench, 'tests/bench/browser/solvers.js', 'solvers');
  const engine = await wasm.ourSolver();
  const peers = [];
  for (const { name, command: file } of bench.options.wasmSolvers) {
    peers.push({ name, solve: await wasm.peerSolver(readFileSync(file)) });
  }

  for (const set of allSets(bench)) {
    const { file, count } = sampleOf(bench, set, SECONDS_IN_A_BATCH);
    const input = readFileSync(file);
    const lines = input.toString('latin1').trimEnd().split('\n');
    const output = new Uint8Array(input.length);
    const contestant = (name, solve) => ({
      name,
      run() {
        output.fill(0);
        const start = performance.now();
        const strings = solve(input, output);
        const seconds = (performance.now() - start) / 1000;
        writeFileSync(bench.out, strings ? `${strings.join('\n')}\n` : output);
        return { seconds, output: bench.out };
      },
      check: (out) => checkAnswers(out, set.puzzles, count),
    });
    const [one, array, inEngine, ...others] = await bench.race([
      contestant('sudoku', () => lines.map((line) => sudoku.solve(line))),
      contestant('sudoku', () => sudoku.solve(lines)),
      contestant("the page's engine", engine),
      ...peers.map(({ name, solve }) => contestant(name, solve)),
    ]);
    const what = `${number(count)} ${set.name}`;
    yield speedRow(`npm solve(one), ${what}`, [one, ...others], { atLeast: 1, each: count });
    yield costRow(`npm solve(array), ${what}`, [array, inEngine], { atMost: 1.5, each: count });
  }
}
