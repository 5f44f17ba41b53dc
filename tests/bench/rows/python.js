// The Python package, against the program and the C++ library.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeGrids } from '../grids.js';
import { checkAnswers } from '../judge.js';
import { allSets, minimalPuzzles, repeatedSet, sampleOf } from '../sets.js';
import { costRow, deadlineRow, number, speedRow } from '../table.js';
import { quoted } from '../workbench.js';

const SCRIPT = fileURLToPath(new URL('../python_calls.py', import.meta.url));
const SECONDS_OF_A_BATCH = 0.15;
const SECONDS_OF_A_LOOP = 0.05;

/** Builds the package, and gives a function that makes a contestant of a way to call it. */
function pythonIn(bench) {
  const { native } = bench.options;
  bench.helper('sudoku_python');
  const cache = readFileSync(path.join(native, 'CMakeCache.txt'), 'utf8');
  const [, interpreter] = /^Python_EXECUTABLE:\w+=(.*)$/m.exec(cache);
  const env = { ...process.env, PYTHONPATH: path.join(native, 'python') };
  return (way, file, check) => ({
    name: 'Python',
    run: () => ({
      seconds: Number(execFileSync(interpreter, [SCRIPT, way, file, bench.out], { env })),
      output: bench.out,
    }),
    check,
  });
}

export async function* python(bench) {
  const calling = pythonIn(bench);
  const loop = { name: 'C++', command: `${quoted(bench.helper('call_loop'))} solve {in} {out}` };
  for (const set of allSets(bench)) {
    const race = async ({ file, count }, ways, other) => {
      const check = (out) => checkAnswers(out, set.puzzles, count);
      const ours = ways.map((way) => calling(way, file, check));
      const results = await bench.race([...ours, bench.contestant(other, { in: file }, check)]);
      return ways.map((way, k) => ({
        work: `Python solve(${way}), ${number(count)} ${set.name}`,
        pair: [results[k], results.at(-1)],
        each: count,
      }));
    };
    const program = bench.ours('-s {in} --format line', 'the program');
    const batch = repeatedSet(bench, set, SECONDS_OF_A_BATCH);
    for (const { work, pair, each } of await race(batch, ['array', 'strings'], program)) {
      yield speedRow(work, pair, { atLeast: 1, each });
    }
    const sample = sampleOf(bench, set, SECONDS_OF_A_LOOP);
    for (const { work, pair, each } of await race(sample, ['one string', 'one array'], loop)) {
      yield costRow(work, pair, { atMost: 3, each });
    }
  }

  const count = bench.scaled(1_000_000);
  const puzzles = minimalPuzzles(bench, 20_000);
  const file = writeGrids(bench.file('in.txt'), puzzles, count);
  const check = (out) => checkAnswers(out, puzzles, count);
  const [{ seconds }] = await bench.race([calling('score', file, check)]);
  yield deadlineRow(`Python score, ${number(count)} arrays, half wrong`, seconds, count / 1e6);
}
