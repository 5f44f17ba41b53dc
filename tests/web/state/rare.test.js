import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import test from 'node:test';
import { fileURLToPath } from 'node:url';
import { RARE } from '../../../web/ui/learn/rare.js';

const PROGRAM = fileURLToPath(new URL('../../../build/native/sudoku', import.meta.url));
const EXPLAIN = '--explain - --techniques player --format json -o - --quiet'.split(' ');

test('each puzzle that is kept for a rare technique still needs it', () => {
  for (const [id, puzzles] of Object.entries(RARE)) {
    const options = { input: puzzles.join('\n'), encoding: 'utf8', maxBuffer: Infinity };
    const walks = execFileSync(PROGRAM, EXPLAIN, options)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const needing = walks.filter(({ steps }) => steps.some(({ technique }) => technique === id));
    assert.equal(needing.length, puzzles.length, id);
  }
});
