// Usage: node tests/pictures/measure.js screens COUNT [FIRST_SEED]
//        node tests/pictures/measure.js photos FOLDER
// Prints how many pictures the program reads right. docs/pictures.md has the method.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { runProgram } from '../builds/work.js';
import { PROGRAM } from '../cli/support/workspace.js';
import { chromiumOptions } from '../web/support/browser.js';
import { chooser, screenOf, screenshot } from './screens.js';

const BLANKS = '.'.repeat(81);
const NO_MARKS = Array(81).fill(0);

const digitsOf = ({ puzzle, entries = BLANKS }) =>
  [...puzzle].map((given, cell) => (given === '.' ? entries[cell] : given)).join('');

/** Which of the counts this picture adds to. */
function judge(input, truth) {
  const run = spawnSync(PROGRAM, ['--convert', '-', '--format', 'json', '-o', '-'], { input });
  if (run.error) throw run.error;
  if (run.status !== 0) return { pictures: true, refused: true };
  const read = JSON.parse(run.stdout);
  const digits = digitsOf(read) === digitsOf(truth);
  const givens = digits && read.puzzle === truth.puzzle;
  const all = givens && String(read.marks ?? NO_MARKS) === String(truth.marks ?? NO_MARKS);
  const doubts = read.doubtful.length > 0;
  return {
    pictures: true,
    'every digit right': digits,
    'givens and entries too': givens,
    'marks too': all,
    'some cell doubtful': doubts,
    'a digit wrong, no doubt': !digits && !doubts,
    'anything wrong, no doubt': !all && !doubts,
  };
}

async function* screens(count, firstSeed = 0) {
  const request = { kind: 'puzzles', count, seed: firstSeed, level: 'medium', format: 'line' };
  const puzzles = runProgram(request).toString();
  const solutions = runProgram({ kind: 'solve', format: 'line' }, puzzles).toString().split('\n');
  const browser = await chromium.launch(chromiumOptions);
  const page = await browser.newPage();
  for (const [k, puzzle] of puzzles.trim().split('\n').entries()) {
    const screen = screenOf(chooser(Number(firstSeed) + k), puzzle, solutions[k]);
    const marks = screen.marks.map((digits) => digits.reduce((set, d) => set | (1 << (d - 1)), 0));
    yield ['screens', judge(await screenshot(page, screen), { ...screen, marks })];
  }
  await browser.close();
}

function* photos(folder) {
  const rows = readFileSync(path.join(folder, 'labels.tsv'), 'utf8').split('\n').slice(1, -1);
  for (const [name, puzzle] of rows.map((row) => row.split('\t'))) {
    // As is_held_out in samples.py; a gzip stream ends with the CRC-32 and the size.
    const part = gzipSync(puzzle).at(-8) % 4 === 0 ? 'held out' : 'trained on';
    yield [part, judge(readFileSync(path.join(folder, name)), { puzzle })];
  }
}

const [kind, ...values] = process.argv.slice(2);
const source = { screens, photos }[kind];
if (!source || values.length === 0) throw new Error('expected: screens COUNT, or photos FOLDER');
const table = {};
for await (const [part, counts] of source(...values)) {
  for (const [name, counted] of Object.entries(counts)) {
    table[name] = { ...table[name], [part]: (table[name]?.[part] ?? 0) + Number(counted) };
  }
}
console.table(table);
