// Usage: node tests/pictures/measure.js screens COUNT [FIRST_SEED]
//        node tests/pictures/measure.js newspapers|pencilled|labelled FOLDER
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

const setOf = (digits) => [...digits].reduce((set, digit) => set | (1 << (digit - 1)), 0);

/** Without the heading. */
const rowsOf = (file, separator = '\t') =>
  readFileSync(file, 'utf8')
    .split(/\r?\n/)
    .slice(1, -1)
    .map((row) => row.split(separator));

/** Which of the counts this picture adds to. */
function judge(input, truth) {
  const run = spawnSync(PROGRAM, ['--convert', '-', '--format', 'json', '-o', '-'], { input });
  if (run.error) throw run.error;
  if (run.status !== 0) return { pictures: true, refused: true };
  const grids = String(run.stdout).trim().split('\n').map(JSON.parse);
  const read = grids.find((grid) => digitsOf(grid) === digitsOf(truth)) ?? grids[0];
  const digits = digitsOf(read) === digitsOf(truth);
  const givens = digits && read.puzzle === truth.puzzle;
  const all = givens && (!truth.marks || String(read.marks ?? NO_MARKS) === String(truth.marks));
  const doubts = read.doubtful.length > 0;
  return {
    pictures: true,
    'every digit right': digits,
    'givens and entries too': givens,
    'marks too': all && Boolean(truth.marks),
    'over 36 givens': read.puzzle.replaceAll('.', '').length > 36,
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
    const marks = screen.marks.map(setOf);
    yield ['screens', judge(await screenshot(page, screen), { ...screen, marks })];
  }
  await browser.close();
}

function* newspapers(folder) {
  for (const [name, puzzle] of rowsOf(path.join(folder, 'labels.tsv'))) {
    // As is_held_out in samples.py; a gzip stream ends with the CRC-32 and the size.
    const part = gzipSync(puzzle).at(-8) % 4 === 0 ? 'held out' : 'trained on';
    yield [part, judge(readFileSync(path.join(folder, name)), { puzzle, marks: NO_MARKS })];
  }
}

/** The photos of the puzzles that training leaves out. */
function* pencilled(folder) {
  const additions = rowsOf(new URL('../../core/picture/train/pencilled.tsv', import.meta.url));
  for (const [name, , id] of rowsOf(path.join(folder, 'val/metadata.csv'), ',')) {
    const [, use, printed, candidates] = additions.find((row) => row[0] === id);
    if (use !== 'measure') continue;
    const labels = readFileSync(path.join(folder, 'val/labels', name.replace('.jpg', '.txt')));
    const [kinds, notes] = [String(labels).match(/\d+/g), candidates.split(' ')];
    const digits = (isPrinted) =>
      kinds
        .map((kind, cell) => (kind % 10 && isPrinted === (printed[cell] === 'p') ? kind : '.'))
        .join('');
    const marks = kinds.map((kind) => (kind === '10' ? setOf(notes.shift()) : 0));
    const truth = { puzzle: digits(true), entries: digits(false), marks };
    yield ['held out', judge(readFileSync(path.join(folder, 'val/images', name)), truth)];
  }
}

/** labels.tsv has each picture's name, its givens, and its givens and entries together. */
function* labelled(folder) {
  for (const [name, puzzle, entries] of rowsOf(path.join(folder, 'labels.tsv'))) {
    yield ['labelled', judge(readFileSync(path.join(folder, name)), { puzzle, entries })];
  }
}

const [kind, ...values] = process.argv.slice(2);
const source = { screens, newspapers, pencilled, labelled }[kind];
if (!source || values.length === 0) throw new Error('expected a source; see the top of this file');
const table = {};
for await (const [part, counts] of source(...values)) {
  for (const [name, counted] of Object.entries(counts)) {
    table[name] = { ...table[name], [part]: (table[name]?.[part] ?? 0) + Number(counted) };
  }
}
console.table(table);
