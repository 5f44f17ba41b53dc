// What goes into a book, and what is said about it. tests/books prints them.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { asLines, CLASHING, PUZZLE, SOLUTION } from './support/grids.js';
import { failed, succeeded, Workspace } from './support/workspace.js';

const sheetsOf = (html) => html.split('\n').filter((line) => line.startsWith('<svg'));
const numbersIn = (html) => [...html.matchAll(/>No\. (\d+)</g)].map(([, number]) => Number(number));
const levelsIn = (html) =>
  [...html.matchAll(/>(Beginner|Easy|Medium|Hard|Diabolical)(?: [\d.]+)?<\/text/g)].map(
    ([, level]) => level,
  );
const wordsOf = (html) =>
  sheetsOf(html)
    .join('')
    .replace(/<[^>]*>/g, ' ')
    .replace(/ +/g, ' ');
const book = (here, args, options) => here.output(`${args} --format html -o -`, options);

test('a few puzzles make a worksheet, and many a book', (t) => {
  const here = new Workspace(t);
  const [few, many] = [24, 25].map((count) => book(here, `-n ${count} -m easy --seed 1`));
  assert.equal(sheetsOf(few).length, 4 + 2);
  assert.match(wordsOf(few), /Easy 1\.\d .*Name Date 1 \/ 6 sudoku -n 24 -m easy --seed 1 /);
  assert.match(wordsOf(many), /^ Sudoku 25 puzzles with answers .* Contents .* every row, column/);
  assert.doesNotMatch(wordsOf(many), /Name|Easy 1\./);
});

test('each part can be shown and hidden', (t) => {
  const here = new Workspace(t);
  for (const [part, sign] of Object.entries({
    'title-page': /2 puzzles with answers/,
    rules: /every row, column/,
    sections: /<h2[^>]*>(Sudoku · )?Medium</,
    names: />Name</,
    levels: /Medium/,
    ratings: /Medium \d\.\d/,
    key: /class="answer"/,
    'answer-pages': /Answer p\./,
    'page-numbers': /text-anchor="(end|start)">\d+( \/ \d+)?</,
    command: /--seed 1/,
  })) {
    for (const style of ['worksheet', 'book']) {
      const made = (how) => book(here, `-n 2 -m medium --seed 1 --style ${style} --${how} ${part}`);
      assert.match(made('show'), sign, `${part} in a ${style}`);
      assert.doesNotMatch(made('hide'), sign, `${part} in a ${style}`);
    }
  }
});

test('levels come in their shares, and threads change nothing', (t) => {
  const here = new Workspace(t);
  const request = '-n 6 -m hard,beginner --shares 2,4 --seed 5';
  const html = book(here, `${request} --easiest-first --threads 1`);
  assert.deepEqual(levelsIn(html), [...Array(4).fill('Beginner'), 'Hard', 'Hard']);
  assert.deepEqual(numbersIn(html).slice(0, 6), [1, 2, 3, 4, 5, 6]);
  assert.ok(html === book(here, `${request} --easiest-first --threads 3`));
});

test('the printed command makes the same book, whatever the title and the seed', (t) => {
  const here = new Workspace(t);
  for (const title of [
    'Class 4B',
    "Ann's $(touch x) `y` \\ 100%!",
    '--seed',
    '</title><script>',
    '数独“大全”',
  ]) {
    succeeded(here.run(['-n', '2', '--rating', '2~3', `--title=${title}`, '-o', 'first.html']));
    const first = here.read('first.html');
    assert.doesNotMatch(first, /<script/);
    const [command] = first.match(/<span>sudoku.*?<\/p>/);
    const typed = command
      .replace(/<[^>]*>/g, '')
      .replaceAll('&lt;', '<')
      .replaceAll('&gt;', '>');
    succeeded(here.shell(typed, { env: { LC_ALL: 'zh_CN.UTF-8' } }));
    assert.ok(here.read('book.html') === first, typed);
    assert.deepEqual(here.list(), ['book.html', 'first.html']);
  }
});

test('a file’s puzzles keep their numbers, and the improper ones are named and marked', (t) => {
  const here = new Workspace(t);
  const other = here.output('-n 1 --seed 1 --format line -o -').trim();
  const fuller = SOLUTION.slice(0, 40) + PUZZLE.slice(40);
  here.write(
    'mine.txt',
    asLines(PUZZLE, PUZZLE.slice(1), '.'.repeat(81), '11'.padEnd(81, '.'), other, fuller),
  );
  assert.equal(here.run('--convert mine.txt -o book.html').status, 2);
  assert.deepEqual(here.list(), ['mine.txt']);
  for (const flag of ['--keep-going', '--keep-places']) {
    const { status, stderr } = here.run(`--convert mine.txt ${flag} -o book.html`);
    assert.equal(status, 1);
    assert.match(
      stderr,
      /puzzle 3 has (several|more than one)[^]*puzzle 4 has no solution[^]*puzzle 6 has the same solution as puzzle 1/,
    );
    const html = here.read('book.html');
    assert.match(html, /^<!doctype html>/);
    assert.deepEqual(numbersIn(html), [1, 3, 4, 5, 6, 1, 3, 4, 5, 6]);
    assert.equal(html.match(/Not exactly one solution/g).length, 4);
    assert.doesNotMatch(html, /mine\.txt/);
  }
  const sifted = here.run('--convert - --distinct --by-solution --format html', {
    input: asLines(PUZZLE, fuller, other),
  });
  assert.deepEqual(numbersIn(succeeded(sifted)), [1, 3, 1, 3]);
});

test('a clash in a book is named by its cells', (t) => {
  const here = new Workspace(t);
  here.write('in.txt', asLines(CLASHING, `4x4:11${'.'.repeat(14)}`));
  const { stderr } = here.run('--convert in.txt -o book.html');
  assert.match(stderr, /r1c1 and r1c3 are both 5[^]*r1c1 and r1c2 are both 1/);
});

test('a file goes into sections unasked only if that keeps its order', (t) => {
  const here = new Workspace(t);
  const [easy, hard] = ['easy', 'hard'].map((level) =>
    here.output(`-n 1 -m ${level} --seed 1 --format line -o -`),
  );
  const made = (input, more = '') =>
    book(here, `--convert - --style book --hide key ${more}`, { input });
  assert.match(made(easy + hard), /Contents/);
  assert.deepEqual(numbersIn(made(hard + easy)), [1, 2]);
  assert.deepEqual(numbersIn(made(hard + easy, '--show sections')), [2, 1]);
});

test('a paper can be spelled in several ways', (t) => {
  const here = new Workspace(t);
  for (const [size, spellings] of Object.entries({
    '6.0in 9.0in': ['6x9in', '6 × 9 inches', '6inX9in', '152.4x228.6mm'],
    '148.0mm 210.0mm': ['A5', '14,8x21cm'],
  })) {
    for (const paper of spellings) {
      assert.ok(
        here
          .output(['-n', '1', '--paper', paper, '--format', 'html', '-o', '-'])
          .includes(`size:${size};`),
        paper,
      );
    }
  }
});

test('what cannot be a book is refused with its cause, and nothing is written', (t) => {
  const here = new Workspace(t);
  for (const [args, cause] of [
    ['--paper 6x9', /--paper: expected .* not '6x9'/],
    ['--paper 5x5mm', /from 90 to 1200 mm/],
    ['--paper 99999999999x9in', /--paper/],
    ['--margin 12', /--margin: expected a length/],
    ['--margin 4in', /--margin: this leaves less/],
    ['--gutter 15cm', /--gutter: this leaves less/],
    ['--per-page 3', /one of 1, 2, 4, 6/],
    ['--hide answers', /--hide: expected one of/],
    ['--show key --hide key', /both shown and hidden/],
    ['--show answer-pages --hide key', /needs 'key'/],
    [`--title ${'x'.repeat(101)}`, /at most 100 characters/],
    ['--solutions key.txt', /their own key/],
    ['-m easy,hard --shares 1', /--shares: expected a whole number .* for each/],
  ]) {
    failed(here.run(`-n 2 ${args} -o book.html`), cause);
  }
  failed(here.run('-n 10001 --no-limit -o book.html'), /to 10,000/);
  failed(here.run('-n 2 --title Mine'), /--title is for books/);
  failed(here.run('-n 2 --solutions key.html'), /--solutions/);
  failed(
    here.run('--convert - -o book.html', { input: asLines(SOLUTION).repeat(10_001) }),
    /at most 10,000/,
  );
  failed(
    here.run(['--convert', PUZZLE, '--without', PUZZLE, '-o', 'book.html']),
    /no puzzle for the book/,
  );
  assert.deepEqual(here.list(), []);
});

test('cells too small to write in get a warning', (t) => {
  const { status, stderr } = new Workspace(t).run('-n 6 --paper a6 --per-page 6 -o book.html');
  assert.equal(status, 0);
  assert.match(stderr, /only \d\.\d mm wide/);
});

test('a picture of other rules has its windows, diagonals, regions and cages', (t) => {
  const here = new Workspace(t);
  const line = '4x4+diagonal+windoku+jigsaw=aaabcabbccdbcddd+killer=6A1A2B1:...............1\n';
  const svg = here.output('--convert - --format svg', { input: line });
  assert.match(svg, /viewBox="-10 -10 420 420"/);
  assert.match(svg, /class="windows" d="M300 100 300 300 100 300 100 100z"/);
  assert.match(svg, /class="diagonals"/);
  assert.match(svg, /M300 0v100M0 100h100M100 100v100M200 100v100M200 100h100/);
  assert.match(svg, /d="M27 10 190 10 190 90 90 90 90 190 10 190 10 36".*>6</);
  assert.match(svg, /x="350" y="357"[^>]*>1</);
});
