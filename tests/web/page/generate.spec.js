import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from './driver.js';
import { asCourseText, blanksOf, gridsIn, solves } from './puzzles.js';

const PROGRAM = fileURLToPath(new URL('../../../build/native/sudoku', import.meta.url));
const SHIFT_MILLION = 'c5d7d0270facb3b39dd954c0533d2cec098d72ba7f01212e7f96158ba9f4dc58';

test.beforeEach(({ page }) => page.goto(''));

test('grids download as sudoku.txt in the course layout @http', async ({ app, page }) => {
  await app.generate('Complete grids', {
    'How many': '1,500',
    'Top-left digit': '3',
    'Line endings': 'lf',
  });
  const { name, text } = await app.download();
  const grids = gridsIn(text);
  expect(name).toBe('sudoku.txt');
  expect(text).toBe(asCourseText(...grids));
  expect(new Set(grids).size).toBe(1500);
  expect(grids.every((grid) => solves(grid, '^3'))).toBe(true);
  await expect(page.getByRole('group', { name: 'Preview' })).toContainText(text.slice(0, 17));
});

test('the top-left digit starts as the default of the core', async ({ app, page }) => {
  await app.openTab('Generate');
  await expect(app.field('Top-left digit')).toHaveValue('7');
  // Stands in for a core built with -DSUDOKU_FIRST_DIGIT=4.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.argument?.command === 'grids') message.argument.options.first ??= '4';
      postMessage.call(this, message);
    };
  });
  await page.reload();
  await app.openTab('Generate');
  await expect(app.field('Top-left digit')).toHaveValue('4');
  await app.generate('Complete grids', { 'How many': '2' });
  await expect(page.locator('code')).toContainText('--first 4');
});

test('a million grids arrive whole, also for the fifth time', async ({ app }) => {
  await app.generate('Complete grids', {
    'How many': '1000000',
    Method: 'shift',
    'Top-left digit': '7',
    'Line endings': 'lf',
  });
  for (let time = 1; time <= 5; time++) {
    if (time > 1) await app.press('Generate');
    await expect(app.heading('1,000,000 complete grids')).toBeVisible({ timeout: 60_000 });
  }
  const { text } = await app.download();
  expect(createHash('sha256').update(text).digest('hex')).toBe(SHIFT_MILLION);
});

test('the command shown writes the same bytes', async ({ app, page }, { outputDir }) => {
  expect(existsSync(PROGRAM), `${PROGRAM} is built by ./run build`).toBe(true);
  mkdirSync(outputDir, { recursive: true });
  const written = (name) => readFileSync(`${outputDir}/${name}`, 'utf8');
  const requests = [
    ['Complete grids', { 'How many': '3000' }],
    [
      'Complete grids',
      { Method: 'fill', 'Top-left digit': '2', Format: 'line', 'Line endings': 'crlf' },
    ],
    ['Complete grids', { Method: 'uniform' }],
    ['Complete grids', { Method: 'shift', Format: 'json' }],
    ['Puzzles', { 'How many': '20' }],
    [
      'Puzzles',
      { Level: 'hard', Symmetry: 'mirror', Format: 'grid', Seed: '18446744073709551615' },
    ],
    ['Puzzles', { Level: 'rating', Format: 'csv', 'Lowest rating': '2', 'Highest rating': '2.6' }],
    ['Puzzles', { Level: 'blanks', 'Fewest blanks': '30', 'Most blanks': '33', Seed: '' }],
  ];
  const names = new Set();
  for (const [kind, fields] of requests) {
    await app.generate(kind, fields);
    const { name, text } = await app.download('Download sudoku.');
    const [program, ...options] = (await page.locator('code').textContent()).split(' ');
    expect(program).toBe('sudoku');
    execFileSync(PROGRAM, options, { cwd: outputDir, stdio: 'pipe' });
    expect(written(name), options.join(' ')).toBe(text);
    if (kind === 'Puzzles') {
      const key = await app.download('answer key');
      expect([key.name, written(key.name)]).toEqual([
        name.replace('sudoku', 'solutions'),
        key.text,
      ]);
    }
    names.add(name);
  }
  expect([...names]).toEqual(['sudoku.txt', 'sudoku.jsonl', 'sudoku.csv']);
});

test('a request that is refused leaves the result before', async ({ app }) => {
  await app.generate('Puzzles', { 'How many': '3' });
  const { text } = await app.download();
  await app.generate('Puzzles', { 'How many': '3O' });
  await expect(app.field('How many')).toHaveAccessibleErrorMessage(/whole number/);
  expect((await app.download()).text).toBe(text);
});

test('puzzles are what was asked for, and one can be played', async ({ app, page }) => {
  await app.generate('Puzzles', { 'How many': '3', Level: 'medium', Symmetry: 'rotate180' });
  const puzzles = gridsIn((await app.download()).text);
  const answers = gridsIn((await app.download('answer key')).text);
  expect(puzzles.map((puzzle, index) => solves(answers[index], puzzle))).toEqual([
    true,
    true,
    true,
  ]);
  expect(
    blanksOf(puzzles[1])
      .map((cell) => 80 - cell)
      .reverse(),
  ).toEqual(blanksOf(puzzles[1]));
  await page.getByRole('button', { name: /No\. 2 Medium.*Play/ }).click();
  await app.expectGrid(puzzles[1]);
  await app.expectPlaying(puzzles[1]);
});

test('a wrong value gets a message beside its field, and stays', async ({ app }) => {
  const cases = [
    ['How many', { 'How many': '' }, 'A value is needed'],
    ...['0', '-5', 'abc', '1.5', '1,5', '1000001'].map((count) => [
      'How many',
      { 'How many': count },
      `Expected a whole number from 1 to 1,000,000, not '${count}'`,
    ]),
    [
      'Seed',
      { 'How many': '5', Seed: 'x' },
      "Expected a whole number from 0 to 18,446,744,073,709,551,615, not 'x'",
    ],
  ];
  for (const [label, fields, message] of cases) {
    await app.generate('Complete grids', fields);
    await expect(app.field(label)).toHaveAccessibleErrorMessage(message);
    await expect(app.field(label)).toHaveValue(fields[label]);
    await expect(app.field(label)).toBeFocused();
  }
  await app.generate('Puzzles', { Seed: '1', Level: 'blanks', 'Fewest blanks': '10' });
  await expect(app.field('Fewest blanks')).toHaveAccessibleErrorMessage(/20.*55/);
  await app.generate('Puzzles', { 'Fewest blanks': '30', 'Most blanks': '70' });
  await expect(app.field('Most blanks')).toHaveAccessibleErrorMessage(/20.*55/);
  await app.generate('Puzzles', { Level: 'rating', 'Highest rating': '3.25' });
  await expect(app.field('Highest rating')).toHaveAccessibleErrorMessage(/decimal/);
  await app.generate('Puzzles', { 'Lowest rating': '2,0', 'Highest rating': '3,0' });
  await expect(app.heading('5 puzzles')).toBeVisible();
  await app.generate('Complete grids', { 'How many': '１２' });
  await expect(app.heading('12 complete grids')).toBeVisible();
});

test.describe('on Windows', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Windows NT 10.0; Win64; x64)' });

  test('lines end in CRLF by default', async ({ app }) => {
    await app.generate('Complete grids', { 'How many': '2' });
    const { text } = await app.download();
    expect(text).toBe(asCourseText(...gridsIn(text)).replaceAll('\n', '\r\n'));
  });
});
