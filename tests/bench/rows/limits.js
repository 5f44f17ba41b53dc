import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { asCourseGrid, writeGrids } from '../grids.js';
import { checkAnswers } from '../judge.js';
import { race } from '../race.js';
import { allSets } from '../sets.js';
import { deadlineRow, duration, mebibytes, number, times } from '../table.js';
import { gridMaker } from './generating.js';

const MOST_MIB = 32;

function solver(bench, count) {
  const { puzzles } = allSets(bench)[0];
  const file = writeGrids(bench.file('in.txt'), puzzles, count, asCourseGrid);
  const check = (out) => checkAnswers(out, puzzles, count);
  return bench.contestant(bench.ours('-s {in}'), { in: file }, check);
}

/** Few rounds, since the largest files have 1.6 GB; one would mostly time a cold page cache. */
export async function* memory(bench) {
  const counts = [bench.scaled(1_000_000), bench.scaled(10_000_000)];
  for (const [flag, contestantFor] of Object.entries({ '-c': gridMaker, '-s': solver })) {
    let smaller;
    for (const count of counts) {
      const [result] = await race([contestantFor(bench, count)], Math.min(bench.options.rounds, 3));
      yield {
        work: `memory of ${flag}, ${number(count)} grids`,
        ours: duration(result.seconds),
        result: smaller && `${times(result.seconds / smaller.seconds)} the time of a tenth`,
        target: `< ${MOST_MIB} MiB`,
        met: result.peakKib < MOST_MIB * 1024,
        memory: mebibytes(result.peakKib),
      };
      smaller = result;
    }
  }
  for (const name of ['in.txt', 'out.txt']) rmSync(bench.file(name));
}

export function* sparse(bench) {
  const program = bench.helper('sparse_search');
  const found = JSON.parse(execFileSync(program, [String(bench.scaled(3_000_000))]));
  const work = `slowest verdict among ${number(found.grids)} sparse grids`;
  yield { ...deadlineRow(work, found.worstMs / 1000, 0.05), note: `Slowest: ${found.worstGrid}` };
}
