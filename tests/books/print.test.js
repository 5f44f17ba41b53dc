// Books as they come out of Chromium.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import { after, before, test } from 'node:test';

import { chromium } from '@playwright/test';

import { ROOT, succeeded, Workspace } from '../cli/support/workspace.js';
import { chromiumOptions } from '../web/support/browser.js';
import { assertFitForPress, boardsOf, readPdf, withKnownFonts } from './pdf.js';

const POINTS = {
  a4: [595.3, 841.9],
  letter: [612, 792],
  a5: [419.5, 595.3],
  '6x9in': [432, 648],
  '8x10in': [576, 720],
  '297x210mm': [841.9, 595.3],
};
const slow = { skip: process.env.SUDOKU_TEST_ALL !== '1' && 'only with --all' };

const fontFolder = fs.mkdtempSync(`${os.tmpdir()}/sudoku-fonts-`);
const env = withKnownFonts(fontFolder);
let browser;
before(async () => {
  browser = await chromium.launch({ ...chromiumOptions, env: { ...process.env, ...env } });
});
after(async () => {
  await browser.close();
  fs.rmSync(fontFolder, { recursive: true });
});

async function printed(here, command) {
  succeeded(here.shell(`sudoku ${command} -o book.html`));
  const page = await browser.newPage();
  await page.goto(`file://${here.path('book.html')}`);
  const pdf = readPdf(await page.pdf({ preferCSSPageSize: true }));
  await page.close();
  return { ...pdf, boards: boardsOf(pdf, here.read('book.html')) };
}

const withRole = ({ boards }, role) => boards.filter((board) => board.role === role);
const cellsOf = (line) => line.split(':').at(-1);

/** The book holds just these puzzles, and its key the answer of each, under the same number. */
function assertHolds(book, here, lines) {
  const answers = here.output('-s - --format line -o -', { input: lines }).trim().split('\n');
  const expected = lines
    .trim()
    .split('\n')
    .map((line, k) => `${cellsOf(line)} ${cellsOf(answers[k])}`);
  const [puzzles, key] = [withRole(book, 'puzzle'), withRole(book, 'answer')];
  assert.deepEqual(
    puzzles.map(({ digits }, k) => `${digits} ${key[k].digits}`).sort(),
    expected.sort(),
  );
  assert.equal(key.length, puzzles.length);
  puzzles.forEach((puzzle, k) => {
    const numbersIn = ({ caption }) => caption.match(/[\d.]*\d/g).map(Number);
    assert.equal(numbersIn(key[k])[0], numbersIn(puzzle)[0]);
    if (!/Answer|答案/.test(puzzle.caption)) return;
    assert.equal(numbersIn(puzzle).at(-1), key[k].page);
    assert.equal(numbersIn(key[k]).at(-1), puzzle.page);
  });
}

/** No word lies in the margin, which is in points, nor on another word. */
function assertTidy({ pages }, margin) {
  for (const { words, width, height } of pages) {
    words.forEach((word, k) => {
      const { left, right, top, bottom, text } = word;
      const slack = (bottom - top) / 4;
      assert.ok(left > margin - 1 && right < width - margin + 1, `${text} is in a side margin`);
      assert.ok(
        top > margin - slack && bottom < height - margin + slack,
        `${text} is too high or low`,
      );
      const other = words
        .slice(0, k)
        .find(
          (each) =>
            each.left < right - 1 &&
            left < each.right - 1 &&
            each.top < bottom - 2 * slack &&
            top + 2 * slack < each.bottom,
        );
      assert.equal(other?.text, undefined, `under ${text}`);
    });
  }
}

test('a book for a publisher is whole, and can be made again from its imprint', async (t) => {
  const here = new Workspace(t);
  const making = '-n 26 -m beginner,medium --seed 7';
  const book = await printed(here, `${making} --paper 6x9in --title '数独 <b>&amp; "Co" $1'`);
  assertFitForPress(book, POINTS['6x9in']);
  assert.equal(book.title, '数独 <b>&amp; "Co" $1');
  assert.match(
    book.pages[0].text,
    /^数独 <b>&amp; "Co" \$1 26 puzzles with answers Beginner to Medium/,
  );
  assert.match(book.pages[2].text, /How to play 4 Beginner 5 Medium 12 Answers 19/);
  assertHolds(book, here, here.output(`${making} --format line -o -`));
  assertTidy(book, 36);

  const puzzles = withRole(book, 'puzzle');
  assert.deepEqual(
    [0, 12, 13].map((k) => puzzles[k].caption),
    ['No. 1 Beginner Answer p. 19', 'No. 13 Beginner Answer p. 20', 'No. 14 Medium Answer p. 20'],
  );
  const [odd, even] = [puzzles[0], puzzles[2]];
  assert.ok(odd.left - even.left > 11, 'the gutter is on the left of odd pages');
  assert.ok(Math.abs(odd.left - (432 - even.left - even.side)) < 0.5, 'facing pages mirror');

  const first = here.read('book.html');
  fs.rmSync(here.path('book.html'));
  succeeded(here.shell(book.pages[1].text.match(/sudoku .* book\.html/)[0]));
  assert.ok(here.read('book.html') === first);
});

test('the manual’s command makes the PDF, and -o book.pdf gives that command', (t) => {
  const here = new Workspace(t, { env });
  const [command] = fs.readFileSync(`${ROOT}/docs/books.md`, 'utf8').match(/^chromium .*/m);
  const refusal = here.run('-n 2 -o book.pdf');
  assert.ok(refusal.stderr.includes(command), refusal.stderr);
  assert.deepEqual([refusal.status, here.list()], [2, []]);

  here.output('-n 2 --paper a5 --title Fractions -o book.html');
  // As Playwright starts it: the sandbox refuses to run as root, which CI is.
  const program = `'${chromiumOptions.executablePath ?? chromium.executablePath()}' --no-sandbox`;
  succeeded(here.shell(command.replace('chromium', program)));
  const pdf = readPdf(fs.readFileSync(here.path('book.pdf')));
  assertFitForPress(pdf, POINTS.a5);
  assert.deepEqual([pdf.title, pdf.pages.length], ['Fractions', 2]);
  assert.doesNotMatch(pdf.pages[0].text, /file:/);
});

async function checkKinds(t, kinds, design) {
  const here = new Workspace(t);
  const lines = kinds.map((kind) =>
    here.output(`-n 1 -m easy --seed 3 ${kind} --format line -o -`),
  );
  here.write(
    'kinds.txt',
    here.output('--convert - --format json', {
      input: lines
        .map((line) =>
          line.replace(
            /^[^:]*$/,
            (cells) => `${Math.sqrt(cells.length - 1)}x${Math.sqrt(cells.length - 1)}:${cells}`,
          ),
        )
        .join(''),
    }),
  );
  const book = await printed(here, `--convert kinds.txt ${design}`);
  assertFitForPress(book, POINTS.a4);
  assertHolds(book, here, here.output('--convert kinds.txt --format line'));
  assertTidy(book, 42);
  withRole(book, 'puzzle').forEach(({ sums, size }, k) => {
    const cages = lines[k].matchAll(/[=.](\d+)([A-Z])(\d+)(?=[^:]*:)/g);
    const firstCells = [...cages].map(([, sum, row, column]) => [
      (row.charCodeAt(0) - 65) * size + Number(column) - 1,
      Number(sum),
    ]);
    assert.deepEqual(sums, Object.fromEntries(firstCells));
  });
  return book;
}

test('other sizes and rules print with their sums, their rules and their key', async (t) => {
  const book = await checkKinds(
    t,
    ['--size 6 --rules jigsaw', '--rules killer,diagonal', '--size 12'],
    '',
  );
  const text = book.pages.map((page) => page.text).join(' ');
  for (const rule of [/outlined region/, /diagonals/, /dashed cage/, /1 to 9 and A to C/])
    assert.match(text, rule);
});

test('every size and rule prints, in both languages and styles', slow, async (t) => {
  const sizes = [4, 6, 8, 10, 12, 16, 25].map((size) => `--size ${size}`);
  const rules = ['diagonal', 'windoku', 'jigsaw', 'killer', 'killer --size 12'].map(
    (each) => `--rules ${each}`,
  );
  for (const design of [
    '--style book --lang zh',
    '--style book --large-print',
    '--style worksheet',
  ]) {
    await checkKinds(t, [...sizes, ...rules], design);
  }
});

for (const [paper, points] of Object.entries(POINTS)) {
  test(`each number a page, and large print, fits ${paper}`, slow, async (t) => {
    const here = new Workspace(t);
    const making = '-n 7 -m easy --seed 1';
    const lines = here.output(`${making} --format line -o -`);
    for (const count of [1, 2, 4, 6]) {
      const style = count % 4 === 2 ? 'book' : 'worksheet';
      const book = await printed(
        here,
        `${making} --paper ${paper} --per-page ${count} --style ${style} --title '${'Wide Words '.repeat(count)}'`,
      );
      assertFitForPress(book, points);
      assertHolds(book, here, lines);
      assertTidy(book, 34);
      assert.equal(
        new Set(withRole(book, 'puzzle').map(({ page }) => page)).size,
        Math.ceil(7 / count),
      );
    }
    const large = await printed(here, `${making} --paper ${paper} --large-print --style book`);
    assertHolds(large, here, lines);
    assertTidy(large, 34);
    // A word's box is 1.1 times as high as its type.
    for (const { digitHeight } of withRole(large, 'answer')) assert.ok(digitHeight / 1.12 >= 16);
  });
}
