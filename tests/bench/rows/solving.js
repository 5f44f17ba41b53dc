import { asCourseGrid, writeGrids } from '../grids.js';
import { checkAnswers, checkCounts, countsIn } from '../judge.js';
import { countToTwo } from '../reference.js';
import { allSets, repeatedSet } from '../sets.js';
import { number, speedRow } from '../table.js';

const SOLVE_TARGETS = { 'course-style': 4, '17-clue': 5, sudocue: 3.5, hardest: 1.5 };
const MADE_HERE = ['course-style', 'minimal'];
const SECONDS_A_RUN = 0.15;

export async function* solve(bench) {
  const programs = [bench.ours('-s {in} --threads 1 --format line'), ...bench.options.solvers];
  for (const set of allSets(bench)) {
    const { file, count } = repeatedSet(bench, set, SECONDS_A_RUN);
    const check = (out) => checkAnswers(out, set.puzzles, count);
    const results = await bench.race(programs.map((p) => bench.contestant(p, { in: file }, check)));
    const goal = { atLeast: SOLVE_TARGETS[set.name], each: count };
    yield speedRow(`-s, 1 thread, ${number(count)} ${set.name}`, results, goal);
  }
}

/** Against the earlier release, if one is given. */
export async function* release(bench) {
  if (!bench.options.release) return;
  for (const set of allSets(bench)) {
    const isCourse = set.name === 'course-style';
    const { file, count } = repeatedSet(bench, set, SECONDS_A_RUN);
    const row = async (layout, args) => {
      const programs = [bench.ours(args), ...bench.released(args)];
      const check = (out) => checkAnswers(out, set.puzzles, count);
      const results = await bench.race(
        programs.map((p) => bench.contestant(p, { in: file }, check)),
        2,
      );
      const goal = { atLeast: 1, each: count };
      return speedRow(`-s, 1 thread, ${number(count)} ${set.name}, ${layout}`, results, goal);
    };
    yield await row('lines', '-s {in} --threads 1 --format line');
    if (!isCourse) continue;
    writeGrids(file, set.puzzles, count, asCourseGrid);
    yield await row('course layout', '-s {in} --threads 1');
  }
}

/** A peer is as independent as the reference solver, and on hard sets it saves a minute. */
export function expectedCounts(bench, puzzles) {
  const [peer] = bench.options.counters;
  if (!peer) return puzzles.map(countToTwo);
  bench.time(peer.command, { in: writeGrids(bench.file('once.txt'), puzzles, puzzles.length) });
  return countsIn(bench.out);
}

export async function* count(bench) {
  const programs = [bench.ours('--count {in} --limit 2 --threads 1'), ...bench.options.counters];
  for (const set of allSets(bench)) {
    const { file, count: total } = repeatedSet(bench, set, SECONDS_A_RUN / 2);
    const expected = expectedCounts(bench, set.puzzles.slice(0, total));
    const check = (out) => checkCounts(out, expected, total);
    const results = await bench.race(programs.map((p) => bench.contestant(p, { in: file }, check)));
    const goal = { atLeast: set.name in SOLVE_TARGETS ? 1.5 : undefined, each: total };
    yield speedRow(`--count --limit 2, 1 thread, ${number(total)} ${set.name}`, results, goal);
  }
}

export async function* threads(bench) {
  const total = bench.scaled(1_000_000);
  for (const { name, puzzles } of allSets(bench).filter((set) => MADE_HERE.includes(set.name))) {
    const file = writeGrids(bench.file('in.txt'), puzzles, total, asCourseGrid);
    const check = (out) => checkAnswers(out, puzzles, total);
    const on = (n) =>
      bench.contestant(bench.ours(`-s {in} --threads ${n}`, `${n} thread`), { in: file }, check);
    const work = `-s, 2 threads, ${number(total)} ${name}, course layout`;
    yield speedRow(work, await bench.race([on(2), on(1)], 3), { atLeast: 1.8 });
  }
}
