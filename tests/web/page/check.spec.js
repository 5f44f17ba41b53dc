import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

import { expect, test, textFile } from './driver.js';
import { asCourseText, CHAINED_SOLUTION, EASY, EASY_SOLUTION, withDigit } from './puzzles.js';

const lines = (...grids) => `${grids.join('\n')}\n`;
const faults = (page) => page.getByRole('list', { name: 'Faults by line' }).getByRole('listitem');
const rows = (page) => page.getByRole('rowheader').getByRole('button');

test.beforeEach(({ page }) => page.goto(''));

const PASSED = 'Passed: 2 grids, with no fault';
const answers = asCourseText(EASY_SOLUTION, CHAINED_SOLUTION);

test('passes a good file, and holds it to the requirements @http', async ({ app, page }) => {
  await app.openTab('Check');
  await app.press('Check');
  await expect(page.getByText('Choose the file to check first')).toBeVisible();
  await app.pick('Choose or drop', textFile('sudoku.txt', answers));
  await expect(app.heading(PASSED)).toBeVisible();

  await app.field('Grids expected').fill('3');
  await expect(app.heading(PASSED)).toBeHidden();
  await app.press('Check');
  await expect(app.heading('Failed: only 2 of 3 grids, none of them faulty')).toBeVisible();

  await app.field('Grids expected').fill('');
  await app.field('Student ID').fill(`20240${Number(EASY_SOLUTION[0]) - 1}`);
  await app.press('Check');
  await expect(faults(page)).toHaveText([/^Line 11/]);
  await app.field('Student ID').fill('abc');
  await app.press('Check');
  await expect(app.field('Student ID')).toHaveAccessibleErrorMessage(
    "Expected letters and digits that end in two digits, not 'abc'",
  );
});

test('names a broken grid and a repeat by their lines', async ({ app, page }) => {
  await app.openTab('Check');
  const broken = withDigit(CHAINED_SOLUTION, 0, CHAINED_SOLUTION[1]);
  await app.drop('sudoku.txt', asCourseText(EASY_SOLUTION, broken, EASY_SOLUTION));
  await expect(app.heading('Failed: 2 of 3 grids are faulty')).toBeVisible();
  await expect(faults(page)).toHaveText([
    'Line 11 Grid 2 has two 4s in row 1, at r1c1 and r1c2',
    'Line 21 Grid 3 repeats grid 1, at line 1',
  ]);
});

test('takes a file dropped on "Choose the puzzles" as the puzzles', async ({ app, page }) => {
  await app.openTab('Check');
  const puzzles = { name: 'puzzles.txt', text: lines(EASY, EASY) };
  await app.dropFiles([puzzles], app.button('Choose the puzzles'));
  await expect(app.button('puzzles.txt')).toBeVisible();
  await app.drop('sudoku.txt', answers);
  await expect(faults(page)).toHaveText([/^Line 11/]);
});

test('answers in the language chosen while it was at work', async ({ app, page }) => {
  await app.interceptWorkers();
  await page.reload();
  await app.openTab('Check');
  await app.setWorkers('held');
  await app.drop('sudoku.txt', answers);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await app.setWorkers(null);
  await app.press('中文');
  await expect(app.heading('通过：共 2 个盘面，没有错误')).toBeVisible();
});

test('matches answers to their puzzles', async ({ app, page }) => {
  await app.drop('sudoku.txt', answers);
  await app.press('Check as answers');
  await expect(app.heading(PASSED)).toBeVisible();
  await app.pick('Choose the puzzles', textFile('puzzles.txt', lines(EASY, EASY)));
  await app.press('Check');
  await expect(faults(page)).toHaveText([/^Line 11/]);
  await app.press('Remove the puzzle file');
  await app.press('Check');
  await expect(app.heading(PASSED)).toBeVisible();
});

const HANDED_IN = {
  'ann/BIN/sudoku.txt': answers,
  'bo/Sudoku.txt': asCourseText(EASY_SOLUTION, EASY_SOLUTION),
  'cy/main.cpp': 'int main() {}',
  '张三/sudoku.txt': '',
};

function classFolder(testInfo, files = HANDED_IN) {
  const folder = testInfo.outputPath('class');
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.join(folder, path.dirname(name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

const CLASS = ['ann/BIN/sudoku', 'bo/Sudoku', 'cy/sudoku', '张三/sudoku'].map(
  (name) => `class/${name}.txt`,
);

test('a folder gives a table, each row its faults, and a CSV', async ({ app, page }, testInfo) => {
  await app.openTab('Check');
  await app.field('Grids expected').fill('2');
  await app.pick('Choose a class’s folder', classFolder(testInfo));
  await expect(app.heading('1 of 4 files passed')).toBeVisible();
  await expect(rows(page)).toHaveText(CLASS);
  await expect(page.getByText('Judged by: valid grids, none repeated · 2 grids')).toBeVisible();
  await expect(page.getByText('A student whose folder is empty has no row')).toBeVisible();
  await expect(faults(page)).toHaveCount(0);
  await app.press(CLASS[1]);
  await expect(faults(page)).toHaveText(['Line 11 Grid 2 repeats grid 1, at line 1']);

  const { name, text } = await app.download('Download as CSV');
  expect(name).toBe('results.csv');
  expect(text.split('\r\n').slice(0, 4)).toEqual([
    '\ufefffile,result,grids,right,faulty,warnings,first_fault,same_as',
    `${CLASS[0]},passed,2,2,0,0,,`,
    `${CLASS[1]},failed,2,1,1,0,"line 11: grid 2 repeats grid 1, at line 1",`,
    `${CLASS[2]},failed,0,0,0,0,the folder has no sudoku.txt,`,
  ]);
});

test('a folder may be dropped on any tab, and its empty folders get rows @http', async ({
  app,
  page,
}, testInfo) => {
  await expect(app.box).toBeVisible();
  const folder = classFolder(testInfo);
  for (const name of ['cy', 'di'])
    mkdirSync(path.join(folder, 'evening', name), { recursive: true });
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devTools.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  }
  const evening = ['cy', 'di'].map((name) => `class/evening/${name}/sudoku.txt`);
  await expect(rows(page)).toHaveText([...CLASS.slice(0, 3), ...evening, CLASS[3]]);
  await expect(page.getByText('A student whose folder is empty')).toBeHidden();
});

const AS_MARKER = 'Judge as the course’s marking program does';

test('judges a class as the marking program does', async ({ app, page }, testInfo) => {
  const grid = asCourseText(EASY_SOLUTION);
  const crlf = grid.replace(/(\d)\n/g, '$1 \r\n');
  const id = (section) => `2024${section}0${Number(EASY_SOLUTION[0]) - 1}`;
  const folder = classFolder(testInfo, {
    [`A/${id(1)}/sudoku.txt`]: crlf,
    [`A/${id(2)}/sudoku.txt`]: crlf.replaceAll('\r', ''),
    [`B/${id(3).replace(/0(.)$/, '1$1')}/sudoku.txt`]: crlf,
    'B/di/sudoku.txt': crlf,
  });
  await app.openTab('Check');
  await app.field(AS_MARKER).check();
  await app.pick('Choose a class’s folder', folder);
  await expect(app.heading('2 of 4 files passed')).toBeVisible();
  await expect(page.getByRole('rowheader')).toHaveText([
    /txt$/,
    /Line 1: this line ends with a lone LF/,
    /at the top left, expected \d for the ID 20243.*The same grids as class\/A\/20241/,
    /txtThe same grids as/,
  ]);
  await expect(page.getByText('The top-left digit is not checked in 1 file')).toBeVisible();

  await app.field('Student ID').fill(id(1));
  await app.press('Check');
  await expect(app.field('Student ID')).toHaveAccessibleErrorMessage(/^One ID cannot stand for 4/);
});

test('pasted text is not judged by line endings that it has lost', async ({ app, page }) => {
  await app.openTab('Check');
  await app.field(AS_MARKER).check();
  await app.field('Or paste the grids').fill(answers.replaceAll('\n', '\r\n'));
  await app.press('Check');
  await expect(page.getByText('Pasted text does not keep its line endings')).toBeVisible();
});

test('the names in the table have room at every width', async ({ app, page }, testInfo) => {
  await app.openTab('Check');
  await app.pick('Choose a class’s folder', classFolder(testInfo));
  for (const width of [360, 480, 799, 800, 912, 1023, 1024, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    const name = await page.getByRole('rowheader').first().boundingBox();
    expect(name.width, `at ${width}`).toBeGreaterThan(width < 800 ? 150 : 220);
  }
});

test('several files keep their names as text, and are held to the layout', async ({
  app,
  page,
}) => {
  await app.openTab('Check');
  await app.field('Lines must end with').selectOption('crlf');
  await app.field('Fail any departure from the course layout').check();
  await app.dropFiles([
    { name: '=1+1', text: answers.replaceAll('\n', '\r\n') },
    { name: '<b>lf</b>', text: answers },
    { name: 'spaced', text: answers.replaceAll('\n', ' \r\n') },
  ]);
  await expect(app.heading('1 of 3 files passed')).toBeVisible();
  await expect(rows(page)).toHaveText(['=1+1', '<b>lf</b>', 'spaced']);
  await expect(page.getByText('CRLF line endings · the course layout, strictly')).toBeVisible();
  expect((await app.download('Download as CSV')).text).toMatch(/^file,.*\r\n\.\/=1\+1,passed,/);
});

test('grids may be pasted, into the box or anywhere', async ({ app }) => {
  await app.openTab('Check');
  await app.paste(answers);
  await expect(app.heading(PASSED)).toBeVisible();
  await app.field('Or paste the grids').fill(asCourseText(EASY_SOLUTION));
  await expect(app.heading(PASSED)).toBeHidden();
  await app.press('Check');
  await expect(app.heading('Passed: 1 grid, with no fault')).toBeVisible();
});

test('a broken puzzle file is never held against the answers', async ({ app, page }) => {
  await app.openTab('Check');
  await app.pick('Choose the puzzles', textFile('puzzles.txt', lines(EASY, EASY.slice(1))));
  await app.drop('sudoku.txt', answers);
  await expect(app.heading('Passed: 1 grid, with no fault')).toBeVisible();
  await expect(page.getByRole('heading', { name: /^The puzzle file is at fault/ })).toBeVisible();
  await app.pick('puzzles.txt', textFile('empty.txt', ''));
  await app.press('Check');
  await expect(app.heading('Nothing was judged')).toBeVisible();
});
