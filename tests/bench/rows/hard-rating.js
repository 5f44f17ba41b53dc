// Puzzles that need chains inside chains, from each table that also has EP and ED.
import path from 'node:path';
import { fromLine, linesOf, writeGrids } from '../grids.js';
import { ratingsIn } from '../judge.js';
import { filesIn } from '../sets.js';
import { number, speedRow } from '../table.js';

/** A peer takes up to seconds for one, so only this many are raced, evenly spread. */
const SAMPLE = 24;
const MOST_MIB = 256;

/** Lines of PUZZLE, ER, EP and ED. */
export const hardRowsIn = (file) =>
  linesOf(file)
    .map((line) => line.split('\t'))
    .filter(([puzzle, ...rest]) => /^[.\d]{81}$/.test(puzzle) && /^\d+\.\d$/.test(rest[2] ?? ''));

const write = (bench, rows) =>
  writeGrids(
    bench.file('in.txt'),
    rows.map(([puzzle]) => fromLine(puzzle)),
    rows.length,
  );

function spreadOver(rows, wanted) {
  const count = Math.min(wanted, rows.length);
  return Array.from(
    { length: count },
    (_, k) => rows[Math.floor(((k + 0.5) * rows.length) / count)],
  );
}

async function* race(bench, name, rows) {
  const file = write(bench, rows);
  const exact = new Map();
  const raters = [bench.ours('--rate {in} --threads 1'), ...bench.options.raters];
  const contestants = raters.map((rater) =>
    bench.contestant(rater, { in: file }, (out) => {
      const ratings = ratingsIn(out);
      const given = rows.map(([puzzle]) => ratings.get(puzzle.replaceAll('0', '.')));
      if (given.includes(undefined)) throw new Error('a puzzle has no rating');
      exact.set(rater.name, rows.filter(([, er], k) => given[k] === Math.round(10 * er)).length);
    }),
  );
  const results = await bench.race(contestants);
  const what = `${number(rows.length)} of ${name}`;
  yield speedRow(`--rate, 1 thread, ${what}`, results, { atLeast: 1, each: rows.length });
  const [ours, ...peers] = results;
  yield {
    work: `ratings exact, the same ${what}`,
    ours: String(exact.get(ours.name)),
    against: peers.map((peer) => `${peer.name} ${exact.get(peer.name)}`).join(', '),
  };
  yield {
    work: `peak memory, the same ${what}`,
    ours: `${(ours.peakKib / 1024).toFixed(1)} MiB`,
    target: `< ${MOST_MIB} MiB`,
    met: ours.peakKib < MOST_MIB * 1024,
  };
}

function* agreement(bench, name, rows) {
  bench.time(bench.ours('--rate {in} --format json').command, { in: write(bench, rows) });
  const rated = linesOf(bench.out).map((line) => JSON.parse(line));
  const checks = [
    ['ER exact', 'rating', 1, 0, 95],
    ['ER within 0.1', 'rating', 1, 1, 99],
    ['EP exact', 'ep', 2, 0, 95],
    ['ED exact', 'ed', 3, 0, 95],
  ];
  for (const [what, member, column, within, percent] of checks) {
    const isClose = (row, k) => Math.round(10 * Math.abs(rated[k][member] - row[column])) <= within;
    const share = (100 * rows.filter(isClose).length) / rows.length;
    yield {
      work: `${what}, ${number(rows.length)} of ${name}`,
      ours: `${share.toFixed(2)}%`,
      target: `≥ ${percent}%`,
      met: share >= percent,
    };
  }
}

export async function* hard(bench) {
  for (const file of filesIn(bench.options.setsFolder, '.tsv')) {
    const [name, rows] = [path.basename(file, '.tsv'), hardRowsIn(file)];
    if (rows.length === 0) continue;
    yield* race(bench, name, spreadOver(rows, bench.scaled(SAMPLE)));
    yield* agreement(bench, name, spreadOver(rows, bench.scaled(rows.length)));
  }
}
