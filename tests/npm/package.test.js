// The packed .tgz, installed into an empty folder outside the checkout and used from there.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { ROOT } from '../../web/tools/bundle.js';
import { PUZZLE, runProgram, SOLUTION } from '../builds/work.js';
import { drawGrid } from '../pictures/drawn.js';
import { chromiumOptions } from '../web/support/browser.js';

const folder = mkdtempSync(path.join(tmpdir(), 'sudoku-npm-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const inFolder = (name) => path.join(folder, name);
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' });

const packages = path.join(ROOT, 'build/packages');
const tarball = readdirSync(packages).find((name) => /^sudoku-engine-.*\.tgz$/.test(name));
writeFileSync(inFolder('package.json'), '{ "type": "module" }');
run('npm', 'install', '--offline', '--no-audit', '--no-fund', path.join(packages, tarball));
writeFileSync(inFolder('entry.js'), "export * from 'sudoku-engine';");
const { load, SudokuError } = await import(pathToFileURL(inFolder('entry.js')));
const sudoku = await load();

const CLASH = `55${PUZZLE.slice(2)}`;
const EMPTY = '0'.repeat(81);
const linesFrom = (request, input) => runProgram(request, input).toString().trim().split('\n');

test('reads a picture from pixels, and refuses what are none', () => {
  const pixels = drawGrid(CLASH);
  const { position, doubtful, confidence, diagnostics } = sudoku.readPicture(pixels);
  assert.deepEqual([position, doubtful, confidence.length], [{ puzzle: CLASH }, [0, 1], 81]);
  assert.equal(diagnostics[0].code, 'doubtful-cells');
  const empty = sudoku.readPicture({ data: new Uint8ClampedArray(16), width: 2, height: 2 });
  assert.deepEqual([empty.position, empty.diagnostics[0].code], [null, 'no-grid']);
  for (const wrong of [null, {}, { ...pixels, width: 7 }, { ...pixels, height: 2 ** 40 }]) {
    assert.throws(() => sudoku.readPicture(wrong), { code: 'invalid', field: 'pixels' });
  }
});

test('has the methods that it declares, and no more', () => {
  const declared = readFileSync(path.join(ROOT, 'web/package/api.d.ts'), 'utf8');
  const [methods] = /(?<=interface Sudoku \{)[^]*?^\}/m.exec(declared);
  assert.deepEqual(new Set(Object.keys(sudoku)), new Set(methods.match(/(?<=^ {2})\w+/gm)));
});

test('long arrays give the same with options as without', () => {
  const { puzzles } = sudoku.generate({ count: 2100, seed: 1 });
  Object.assign(puzzles, { 0: EMPTY, 2047: CLASH, 2099: CLASH });
  const lang = 'en';
  assert.deepEqual(sudoku.solve(puzzles), sudoku.solve(puzzles, { lang }));
  assert.deepEqual(sudoku.count(puzzles), sudoku.count(puzzles, { lang }));
  assert.deepEqual(sudoku.canonicalForm(puzzles), sudoku.canonicalForm(puzzles, { lang }));
  puzzles[2050] = 'x'.repeat(81);
  assert.throws(() => sudoku.solve(puzzles), { code: 'invalid', field: 'puzzles[2050]' });
});

test('rules beside a puzzle are not left out in silence', () => {
  assert.throws(() => sudoku.solve({ puzzle: PUZZLE, rules: 'diagonal' }), { field: 'rules' });
});

test('solves and counts one puzzle or many', () => {
  assert.equal(sudoku.solve(PUZZLE), SOLUTION);
  assert.deepEqual(sudoku.solve([CLASH, PUZZLE]), [null, SOLUTION]);
  assert.deepEqual(sudoku.solve([]), []);
  assert.match(sudoku.solve(EMPTY, { solver: 'backtrack' }), /^123456789456789123/);
  assert.deepEqual(sudoku.count([CLASH, PUZZLE, EMPTY]), [0, 1, 1000]);
  assert.equal(sudoku.count(EMPTY, { limit: 2 }), 2);
  const { grids } = sudoku.generate({ kind: 'grids', count: 10_000 });
  assert.deepEqual(sudoku.solve(grids.map((grid) => `.${grid.slice(1)}`)), grids);
});

test('lists solutions and finds canonical forms as the program does', () => {
  const list = linesFrom({ kind: 'list', limit: 1000 }, `${EMPTY}\n`);
  assert.deepEqual(sudoku.listSolutions(EMPTY), list.slice(1, -1));
  assert.deepEqual(sudoku.listSolutions(EMPTY, { limit: 2 }), list.slice(1, 3));
  assert.deepEqual(sudoku.listSolutions({ puzzle: PUZZLE }), [SOLUTION]);
  assert.deepEqual(sudoku.listSolutions(CLASH), []);
  assert.throws(() => sudoku.listSolutions(EMPTY, { limit: 1_000_001 }), { field: 'limit' });

  const forms = linesFrom({ kind: 'canonical' }, `${PUZZLE}\n${SOLUTION}\n`);
  assert.deepEqual([sudoku.canonicalForm(PUZZLE), sudoku.canonicalForm(SOLUTION)], forms);
  assert.throws(() => sudoku.canonicalForm('123'), SudokuError);
});

test('generates what the program does from the same seed', () => {
  const seed = 2n ** 64n - 1n;
  const made = sudoku.generate({ count: 5, seed, skip: 2, blanks: [40, 45] });
  const request = { kind: 'puzzles', count: 5, seed, skip: 2, blanks: '40~45', format: 'line' };
  assert.deepEqual(made, {
    seed: String(seed),
    puzzles: linesFrom(request),
    solutions: sudoku.solve(made.puzzles),
  });

  const fresh = sudoku.generate({ kind: 'grids', count: 3, first: 2 });
  const again = { kind: 'grids', count: 3, first: 2, seed: fresh.seed, format: 'line' };
  assert.deepEqual(fresh.grids, linesFrom(again));
  assert.equal(sudoku.generate({ kind: 'grids', method: 'shift' }).seed, null);
  assert.equal(sudoku.generate().puzzles.length, 1);
});

function ratingFrom(input, options) {
  const [json] = linesFrom({ kind: 'rate', format: 'json', ...options }, input);
  const { puzzle, ...rating } = JSON.parse(json);
  return rating;
}

test('rates and explains as the program does', () => {
  const [hard] = sudoku.generate({ level: 'diabolical', seed: 1 }).puzzles;
  const [json] = linesFrom({ kind: 'explain', format: 'json', lang: 'zh' }, hard);
  const { puzzle, steps, ...rating } = JSON.parse(json);
  assert.deepEqual(sudoku.rate(hard, { lang: 'zh' }), ratingFrom(hard, { lang: 'zh' }));
  assert.deepEqual(sudoku.explain(hard, { lang: 'zh' }), { ...rating, steps });
  assert.equal(sudoku.rate(EMPTY), null);
  assert.equal(sudoku.explain(CLASH), null);
});

test('rates the hardest puzzles exactly, or quickly with a lower bound', () => {
  const nested =
    '...3.....7..8.26.9.2...7....826.973.3..7...989...832.62.9...8...4..3.....5..76...';
  for (const options of [{}, { quick: true }]) {
    const [json] = linesFrom({ kind: 'explain', format: 'json', ...options }, nested);
    const { puzzle, steps, ...rating } = JSON.parse(json);
    assert.equal(rating.lowerBound, 'quick' in options);
    assert.deepEqual(sudoku.rate(nested, options), ratingFrom(nested, options));
    assert.deepEqual(sudoku.explain(nested, options), { ...rating, steps });
  }
  assert.throws(() => sudoku.rate(nested, { quick: 'yes' }), { code: 'invalid', field: 'quick' });
});

test('hints as the program does', () => {
  const [puzzle] = sudoku.generate({ needs: 'w-wing', seed: 1 }).puzzles;
  const stepsFrom = (request) =>
    JSON.parse(linesFrom({ ...request, format: 'json' }, puzzle)[0]).steps;
  const { steps } = sudoku.walk(puzzle);
  assert.deepEqual(steps, stepsFrom({ kind: 'explain', techniques: 'player' }));
  assert.ok(steps.some(({ technique }) => technique === 'w-wing'));
  const options = { all: true, technique: 'aic', lang: 'zh' };
  assert.deepEqual(sudoku.hint(puzzle, options).steps, stepsFrom({ kind: 'hint', ...options }));
  const wrong = sudoku.hint({ puzzle: PUZZLE, entries: '..1'.padEnd(81, '.') });
  assert.deepEqual(wrong, { kind: 'wrong-entries', cells: [2], steps: [] });
  assert.throws(() => sudoku.hint(puzzle, { technique: 'tower' }), /technique: .*skyscraper/);
  assert.equal(sudoku.techniques().find(({ id }) => id === 'w-wing').lesson.length, 2);
});

test('parses text or bytes, and skips a record only when asked to', () => {
  const rows = PUZZLE.match(/.{9}/g).join('\r\n');
  const utf16 = Buffer.from(`\uFEFF数独\r\n${rows}`, 'utf16le');
  assert.deepEqual(sudoku.parse(utf16), { puzzles: [PUZZLE], lines: [2], diagnostics: [] });
  const damaged = `${PUZZLE}\n${PUZZLE.slice(1)}\n${PUZZLE}\n`;
  assert.throws(() => sudoku.parse(damaged), { code: 'invalid', message: /80/ });
  assert.throws(() => sudoku.parse('no puzzle'), { code: 'invalid' });
  const { puzzles, numbers, diagnostics } = sudoku.parse(damaged, { keepGoing: true });
  assert.deepEqual(
    [puzzles, numbers],
    [
      [PUZZLE, PUZZLE],
      [1, 3],
    ],
  );
  assert.deepEqual(
    diagnostics.map(({ code, severity, line }) => [code, severity, line]),
    [['cell-count', 'error', 2]],
  );
});

test('throws a SudokuError that names the argument, and works on', () => {
  const mistakes = {
    puzzle: () => sudoku.solve(PUZZLE.slice(1)),
    'puzzles[1]': () => sudoku.count([PUZZLE, 5]),
    limit: () => sudoku.count(PUZZLE, { limit: 0 }),
    seed: () => sudoku.generate({ seed: 2 ** 60 }),
    rating: () => sudoku.generate({ rating: [5, 2] }),
    difficulty: () => sudoku.generate({ difficulty: 'hard' }),
    level: () => sudoku.generate({ kind: 'grids', level: 'hard' }),
    options: () => sudoku.generate(5),
    lang: () => sudoku.rate(PUZZLE, { lang: 'fr' }),
    input: () => sudoku.parse(null),
  };
  for (const [field, mistake] of Object.entries(mistakes)) {
    assert.throws(mistake, SudokuError);
    assert.throws(mistake, { code: 'invalid', field });
  }
  assert.equal(sudoku.solve(PUZZLE), SOLUTION);
});

test('has declarations that strict TypeScript accepts', () => {
  copyFileSync(new URL('consumer.ts', import.meta.url), inFolder('consumer.ts'));
  const tsc = path.join(ROOT, 'node_modules/.bin/tsc');
  assert.equal(run(tsc, '--strict', '--noEmit', '--module', 'nodenext', 'consumer.ts'), '');
});

test('its README links to no page that the package lacks', () => {
  const readme = readFileSync(inFolder('node_modules/sudoku-engine/README.md'), 'utf8');
  assert.match(readme, /the next step/);
  assert.doesNotMatch(readme, /\.md[#)]/);
});

test('prints what its README says it prints', () => {
  const readme = readFileSync(inFolder('node_modules/sudoku-engine/README.md'), 'utf8');
  const [, example] = /```js\n(.*?)```/s.exec(readme);
  writeFileSync(inFolder('example.js'), example);
  const promised = [...example.matchAll(/console\.log.* \/\/ (.*)/g)].map((match) => match[1]);
  assert.deepEqual(run(process.execPath, 'example.js').trim().split('\n'), promised);
});

test('works in Chromium, in a page and in a worker', async (context) => {
  const use = `(await (await import('/index.js')).load()).solve('${PUZZLE}')`;
  const scripts = {
    '/index.js': readFileSync(inFolder('node_modules/sudoku-engine/index.js')),
    '/worker.js': `postMessage(${use});`,
  };
  const server = createServer(({ url }, response) => {
    response.setHeader('Content-Type', scripts[url] ? 'text/javascript' : 'text/html');
    response.end(scripts[url] ?? '<title>Package</title>');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  context.after(() => server.close());
  const browser = await chromium.launch(chromiumOptions);
  context.after(() => browser.close());

  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  assert.equal(await page.evaluate(`(async () => ${use})()`), SOLUTION);
  const fromWorker = () =>
    new Promise((resolve, reject) => {
      const worker = new Worker('/worker.js', { type: 'module' });
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
    });
  assert.equal(await page.evaluate(fromWorker), SOLUTION);
});
