// A date's puzzles are a promise to every later release. If this fails, mend the change, not the table.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import test from 'node:test';
import { fileURLToPath } from 'node:url';
import { dailiesOf } from '../../../web/ui/daily/dailies.js';

const PROGRAM = fileURLToPath(new URL('../../../build/native/sudoku', import.meta.url));

/** The start of each puzzle's SHA-256, as a line. */
const WEEK = {
  '2027-01-25': 'b448a7f8 050fa496 226f6c84 68bf5cbf 0655fa3e',
  '2027-01-26': '2a0907b7 e6054705 3fb17f99 5bcc4859 251c59f6',
  '2027-01-27': '816e0a20 1efec31e fca2e836 afe6a297 b660c417',
  '2027-01-28': '4c3adc55 47e0d4db 1ddc27dc ada675a7 9105c879',
  '2027-01-29': '3d72ce05 ee21ef2c 607f0b39 d54055c9 7421f729',
  '2027-01-30': '2c44c40b f291de01 70dae827 9d96be9e 20c9162b',
  '2027-01-31': '1efb8078 bfa95d8f 92214ac2 f22b7922 cee6dc74',
};

function digestOf({ level, kind, seed, symmetry }) {
  const rules = kind.rules.flatMap((rule) => ['--rules', rule]);
  const flags = `-n 1 -m ${level} --seed ${seed} --symmetry ${symmetry} --format line -o - --quiet`;
  const line = execFileSync(PROGRAM, [...flags.split(' '), ...rules], { encoding: 'utf8' });
  return createHash('sha256').update(line.trim()).digest('hex').slice(0, 8);
}

test('each day has the puzzles that it always had', () => {
  for (const [day, digests] of Object.entries(WEEK)) {
    assert.equal(dailiesOf(day).map(digestOf).join(' '), digests, day);
  }
});
