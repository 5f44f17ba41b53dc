import assert from 'node:assert/strict';
import { readFileSync, renameSync } from 'node:fs';
import { deadlineRow, number } from '../table.js';

/** Reading, solving and grading are part of the time. */
export async function* books(bench) {
  const count = bench.scaled(1000);
  const file = bench.file('in.txt');
  bench.contestant(bench.ours(`-n ${count} --seed 1 --no-limit`)).run();
  renameSync(bench.out, file);
  const hasAll = (out) =>
    assert.equal(readFileSync(out, 'utf8').match(/class="(puzzle|answer)"/g).length, 2 * count);
  const program = bench.ours('--convert {in} --format html --show sections --threads 1');
  const [{ seconds }] = await bench.race([bench.contestant(program, { in: file }, hasAll)]);
  yield deadlineRow(`a book of ${number(count)} puzzles, 1 thread`, seconds, 1);
}
