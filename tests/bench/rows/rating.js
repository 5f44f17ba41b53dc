import path from 'node:path';
import { asLine, fromLine, writeGrids } from '../grids.js';
import { ratingsIn } from '../judge.js';
import { filesIn, minimalPuzzles } from '../sets.js';
import { number, speedRow } from '../table.js';
import { hardRowsIn } from './hard-rating.js';

const AGREEMENTS = [
  { what: 'exact, up to 6.2', isMeant: (tenths) => tenths <= 62, within: 0, percent: 99.9 },
  { what: 'exact, above 6.2', isMeant: (tenths) => tenths > 62, within: 0, percent: 96 },
  { what: 'within 0.2, above 6.2', isMeant: (tenths) => tenths > 62, within: 2, percent: 99 },
];

const ratersOf = (bench) => [bench.ours('--rate {in} --threads 1'), ...bench.options.raters];

async function speed(bench) {
  const puzzles = minimalPuzzles(bench, 2000);
  const file = writeGrids(bench.file('in.txt'), puzzles, puzzles.length);
  // Raters may differ on a rating; the rows of agreement judge that.
  const check = (out) => {
    const ratings = ratingsIn(out);
    const missing = puzzles.findIndex((puzzle) => !ratings.has(asLine(puzzle).trim()));
    if (missing >= 0) throw new Error(`puzzle ${missing + 1} has no rating`);
  };
  const results = await bench.race(
    ratersOf(bench).map((p) => bench.contestant(p, { in: file }, check)),
  );
  const work = `--rate, 1 thread, ${number(puzzles.length)} minimal`;
  return speedRow(work, results, { atLeast: 2, each: puzzles.length });
}

function* agreement(bench, name, known) {
  const file = writeGrids(
    bench.file('in.txt'),
    known.map(([line]) => fromLine(line)),
    known.length,
  );
  const [ours, ...peers] = ratersOf(bench).map((rater) => {
    bench.time(rater.command, { in: file });
    return { name: rater.name, ratings: ratingsIn(bench.out) };
  });
  for (const { what, isMeant, within, percent } of AGREEMENTS) {
    const meant = known.filter(([, tenths]) => isMeant(tenths));
    if (meant.length === 0) continue;
    const share = ({ ratings }) => {
      const close = meant.filter(
        ([line, tenths]) => Math.abs(ratings.get(line) - tenths) <= within,
      );
      return (100 * close.length) / meant.length;
    };
    yield {
      work: `ratings ${what}, ${number(meant.length)} of ${name}`,
      ours: `${share(ours).toFixed(2)}%`,
      against: peers.map((peer) => `${peer.name} ${share(peer).toFixed(2)}%`).join(', '),
      target: `≥ ${percent}%`,
      met: share(ours) >= percent,
    };
  }
}

export async function* rate(bench) {
  yield speed(bench);
  for (const file of filesIn(bench.options.setsFolder, '.tsv')) {
    if (hardRowsIn(file).length > 0) continue; // the group `hard` rates those
    const all = [...ratingsIn(file)];
    const known = all.filter((_, k) => bench.scaled(k + 1) > bench.scaled(k));
    if (known.length > 0) yield* agreement(bench, path.basename(file, '.tsv'), known);
  }
}
