import { renameSync, writeFileSync } from 'node:fs';
import { linesOf, writeGrids } from '../grids.js';
import { checkGrids, checkPuzzles } from '../judge.js';
import { allSets } from '../sets.js';
import { costRow, number, speedRow } from '../table.js';
import { gridMaker } from './generating.js';

const formsIn = (file) => linesOf(file).map((line) => line.slice(0, 81).replaceAll('0', '.'));
const alone = (bench, args) => bench.ours(`${args} --threads 1 --format line`);

function madeFile(bench, args, name) {
  bench.time(bench.ours(`${args} --seed 1 --no-limit --format line`).command);
  renameSync(bench.out, bench.file(name));
  return bench.file(name);
}

/**
 * Ours runs first. A peer's smaller form would prove ours wrong; a larger or broken one is the
 * peer's own miss, and `onLarger` is told how many there are.
 */
function formMakers(bench, file, count, peers = [], onLarger = undefined) {
  let first;
  const check = (out) => {
    const forms = formsIn(out);
    first ??= forms;
    if (forms.length !== count) throw new Error(`${forms.length} forms, not ${count}`);
    const wrong = forms.findIndex((form, k) => form.length === 81 && form < first[k]);
    if (wrong >= 0) throw new Error(`form ${wrong + 1} is smaller than ours`);
    const larger = forms.filter((form, k) => form !== first[k]).length;
    if (larger > 0) onLarger(larger);
  };
  const programs = [alone(bench, '--canonical {in}'), ...peers];
  return programs.map((program) => bench.contestant(program, { in: file }, check));
}

async function* canonical(bench) {
  const count = bench.scaled(50_000);
  const puzzles = madeFile(bench, `-n ${count}`, 'puzzles.txt');
  const making = bench.contestant(alone(bench, `-n ${count} --seed 1 --no-limit`));
  const pair = await bench.race([...formMakers(bench, puzzles, count), { ...making, name: '-n' }]);
  yield costRow(`--canonical, ${number(count)} puzzles, 1 thread`, pair, { atMost: 2 });

  const grids = madeFile(bench, `-c ${count} --method uniform`, 'grids.txt');
  const race = async (name, file) => {
    let note;
    const makers = formMakers(bench, file, count, bench.options.minlexers, (larger) => {
      note = `${name}: a peer missed the smallest form for ${larger} of ${number(count)}.`;
    });
    const results = await bench.race(makers);
    return { ...speedRow(`--canonical, ${name}, 1 thread`, results, { each: count }), note };
  };
  yield race('complete grids', grids);
  for (const set of allSets(bench)) {
    yield race(set.name, writeGrids(bench.file('in.txt'), set.puzzles, count));
  }
}

async function* uniform(bench) {
  const count = bench.scaled(1_000_000);
  const flags = '--method uniform --threads 1';
  const results = await bench.race([gridMaker(bench, count, flags)], 1 / 2);
  const row = speedRow(`-c ${count} ${flags}`, results);
  yield { ...row, target: '≤ 5 µs each', met: results[0].seconds <= 5e-6 * count };
}

async function* others(bench) {
  const time = async (work, args, file, count, check) => {
    const program = bench.contestant(alone(bench, args), { in: file }, check);
    return speedRow(`${work}, 1 thread`, await bench.race([program], 1 / 2), { each: count });
  };
  const many = bench.scaled(500_000);
  const empty = new Uint8Array(81);
  const checkList = (out) => {
    const solutions = linesOf(out).filter((line) => !line.startsWith('#'));
    writeFileSync(bench.file('list.txt'), `${solutions.join('\n')}\n`);
    checkGrids(bench.file('list.txt'), many);
  };
  const one = writeGrids(bench.file('in.txt'), [empty], 1);
  yield time(
    `--list, ${number(many)} solutions`,
    `--list {in} --limit ${many}`,
    one,
    many,
    checkList,
  );

  const few = bench.scaled(10_000);
  const grids = madeFile(bench, `-c ${few} --method uniform`, 'grids.txt');
  yield time('--minimal, complete grids', '--minimal {in}', grids, few, (out) =>
    checkPuzzles(out, few, { minimal: true }),
  );

  const kinds = madeFile(bench, `-c ${many} --method fill`, 'grids.txt');
  yield time(
    `--distinct, ${number(many)} grids`,
    '--convert {in} --distinct',
    kinds,
    many,
    (out) => {
      const kept = linesOf(out).length;
      if (kept < 0.999 * many) throw new Error(`only ${kept} were kept`);
      checkGrids(out, kept);
    },
  );
}

export async function* dataSet(bench) {
  yield* canonical(bench);
  yield* uniform(bench);
  yield* others(bench);
}
