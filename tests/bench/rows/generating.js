import { renameSync } from 'node:fs';
import { checkGrids, checkPuzzles } from '../judge.js';
import { costRow, number, speedRow } from '../table.js';
import { quoted } from '../workbench.js';

export const LEVELS = ['easy', 'medium', 'hard', 'diabolical'];

/** Writing a file this large varies by half from run to run. */
const PAIRS_WITH_DD = 25;

export function gridMaker(bench, count, flags = '') {
  const program = bench.ours(`-c ${count} --seed 1 --no-limit ${flags}`);
  return bench.contestant(program, {}, (out) => checkGrids(out, count));
}

export async function* grids(bench) {
  const count = bench.scaled(1_000_000);
  const command = `dd if=/dev/zero of={out} bs=256K count=${163 * count - 1} iflag=count_bytes`;
  const dd = bench.contestant({ name: 'dd', command });
  const variants = {
    '': 1.25,
    '--threads 1': undefined,
    '--method fill': 25,
    '--method shift': undefined,
  };
  for (const [flags, atMost] of Object.entries(variants)) {
    const repeat = flags ? 1 : Math.ceil(PAIRS_WITH_DD / bench.options.rounds);
    const results = await bench.race([gridMaker(bench, count, flags), dd], repeat);
    yield costRow(`-c ${count} ${flags}`.trim(), results, { atMost });
  }
}

export async function* check(bench) {
  const count = bench.scaled(1_000_000);
  gridMaker(bench, count).run();
  const file = bench.file('in.txt');
  renameSync(bench.out, file);
  checkGrids(file, count);
  // Its answer is its exit status, and a failing command stops the benchmark.
  const flags = `--check ${quoted(file)} --expect ${count}`;
  const programs = [bench.ours(flags), ...bench.released(flags)];
  const results = await bench.race(programs.map((program) => bench.contestant(program)));
  yield speedRow(`--check, ${number(count)} grids`, results, { atLeast: 1 });
}

/** Its times are for one puzzle, so that slow peers can make fewer. */
function puzzleMaker(bench, program, count, minimal) {
  const maker = bench.contestant(program, { count }, (out) =>
    checkPuzzles(out, count, { minimal }),
  );
  const run = () => {
    const result = maker.run();
    return { ...result, seconds: result.seconds / count };
  };
  return { ...maker, run };
}

export async function* puzzles(bench) {
  const ours = (flags) => bench.ours(`-n {count} ${flags} --seed 1 --threads 1 --no-limit`);
  const count = bench.scaled(10_000);
  const results = await bench.race([
    puzzleMaker(bench, ours(''), count, true),
    ...bench.options.generators.map((peer) => puzzleMaker(bench, peer, bench.scaled(200), false)),
  ]);
  yield speedRow(`-n ${count}, 1 thread`, results, { atLeast: 100, each: 1 });

  for (const earlier of bench.released('-n {count} --seed 1 --threads 1 --no-limit')) {
    const makers = [ours(''), earlier].map((program) => puzzleMaker(bench, program, count, true));
    yield speedRow(`-n ${count}, 1 thread`, await bench.race(makers), { atLeast: 1, each: 1 });
  }

  const fewer = bench.scaled(1000);
  for (const flags of [...LEVELS.map((level) => `-m ${level}`), '-r 55~55 -u']) {
    const alone = await bench.race([puzzleMaker(bench, ours(flags), fewer, false)]);
    yield speedRow(`-n ${fewer} ${flags}, 1 thread`, alone, { each: 1 });
  }
}
