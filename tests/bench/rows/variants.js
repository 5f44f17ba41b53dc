import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { linesOf } from '../grids.js';
import { checkCounts, countsIn } from '../judge.js';
import { number, speedRow } from '../table.js';
import { quoted } from '../workbench.js';

/** Our options, and Solo's parameters for the like: it makes all but killers symmetric. */
const KINDS = [
  { name: 'killer', flags: '--rules killer -m hard', solo: '3x3kdi', count: 300 },
  {
    name: 'jigsaw',
    flags: '--rules jigsaw -m hard --symmetry rotate180',
    solo: '9jdi',
    count: 300,
  },
  { name: '16x16', flags: '--size 16 -m hard --symmetry rotate180', solo: '4x4di', count: 60 },
];
const SECONDS_A_RUN = 0.3;
const AT_LEAST = 5;

function outputOf(bench, args, slots) {
  bench.time(bench.ours(args).command, slots);
  return linesOf(bench.out);
}

/** Its time is for one puzzle, so that a slow peer can do fewer. */
function timedForEach(contestant, count) {
  const run = () => {
    const result = contestant.run();
    const own = `${result.output}.seconds`;
    const seconds = existsSync(own) ? Number(readFileSync(own, 'utf8')) : result.seconds;
    rmSync(own, { force: true });
    return { ...result, seconds: seconds / count };
  };
  return { ...contestant, run };
}

function* variantSets(bench) {
  const { variantSets: folder, onlySets } = bench.options;
  const isWanted = (name) => onlySets?.includes(name) ?? true;
  for (const { name, flags, count } of KINDS.filter((kind) => isWanted(`made-${kind.name}`))) {
    const args = `-n ${bench.scaled(count / 3)} ${flags} --seed 1 --format line`;
    yield { name: `made-${name}`, lines: outputOf(bench, args) };
  }
  for (const file of folder ? readdirSync(folder).sort() : []) {
    const name = path.basename(file, '.txt');
    if (name === file || !isWanted(name)) continue;
    const lines = outputOf(bench, '--convert {in} --format line', { in: path.join(folder, file) });
    yield { name, lines: lines.filter((line) => line.split(':').at(-1).length <= 256) };
  }
}

async function* counting(bench) {
  const ours = bench.ours('--count {in} --limit 2 --threads 1');
  for (const { name, lines } of variantSets(bench)) {
    const text = `${lines.join('\n')}\n`;
    const [once, repeated] = [bench.file('once.txt'), bench.file('in.txt')];
    writeFileSync(once, text);
    const { seconds } = bench.time(ours.command, { in: once });
    const expected = countsIn(bench.out);
    const repeats = bench.scaled(SECONDS_A_RUN / seconds);
    writeFileSync(repeated, text.repeat(repeats));
    const counter = (program, file, count) => {
      const check = (out) => checkCounts(out, expected, count);
      return timedForEach(bench.contestant(program, { in: file }, check), count);
    };
    const results = await bench.race([
      counter(ours, repeated, lines.length * repeats),
      ...bench.options.variantCounters.map((peer) => counter(peer, once, lines.length)),
    ]);
    const work = `--count --limit 2, 1 thread, ${number(lines.length)} ${name}`;
    yield speedRow(work, results, { atLeast: AT_LEAST, each: 1 });
  }
}

async function* generating(bench) {
  for (const { flags, solo, count: usual } of KINDS) {
    const maker = (program, count) => {
      const check = (out) => {
        const counts = bench.file('counts.txt');
        const args = `--count ${quoted(out)} --limit 2 --quiet -o ${quoted(counts)}`;
        execSync(`${bench.sudoku} ${args}`);
        checkCounts(counts, [1], count);
      };
      return timedForEach(bench.contestant(program, { count, solo }, check), count);
    };
    const count = bench.scaled(usual);
    const results = await bench.race([
      maker(bench.ours(`-n {count} ${flags} --seed 1 --threads 1 --format line`), count),
      ...bench.options.variantGenerators.map((peer) => maker(peer, Math.ceil(count / 5))),
    ]);
    yield speedRow(`-n ${count} ${flags}, 1 thread`, results, { atLeast: AT_LEAST, each: 1 });
  }
}

export async function* variants(bench) {
  yield* counting(bench);
  yield* generating(bench);
}
