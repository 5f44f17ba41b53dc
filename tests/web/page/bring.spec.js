import { expect, test, textFile } from './driver.js';
import { asCourseText, asRows, CHAINED, EASY, EASY_SOLUTION, EMPTY, withDigit } from './puzzles.js';

test('the first screen has one of each thing that people look for @http', async ({ app, page }) => {
  await page.goto('');
  await expect(page.getByRole('tab')).toHaveText(['Play', 'Learn', 'Generate', 'Check']);
  await expect(app.box).toHaveCount(1);
  for (const name of ['Solve', 'Try an example', 'Open a file', 'Easy', 'Daily Easy']) {
    await expect(app.button(name)).toHaveCount(1);
  }
  await app.openTab('Generate');
  await expect(page.getByRole('button', { name: 'Generate' })).toHaveCount(1);
  await expect(page.getByLabel('How many', { exact: true })).toHaveCount(1);
});

test('a pasted puzzle is judged at once, and solved only when asked @http', async ({
  app,
  page,
  context,
}) => {
  await page.goto('');
  await app.box.fill(asRows(EASY));
  await expect(app.heading('One solution')).toBeVisible();
  await expect(page.getByText(/^Easy 1\.\d$/)).toBeVisible();
  await app.expectGrid(EASY);

  await app.press('Solve');
  await app.expectGrid(EASY_SOLUTION);
  await expect(app.heading('This is the only solution')).toBeVisible();
  await expect(app.flagged('given')).toHaveCount(EASY.replaceAll('.', '').length);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.press('Copy the solution');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(EASY_SOLUTION);
  await app.press('Close');
  await app.expectGrid(EASY);
});

test('Solve answers the newest text, even before it has been read', async ({ app, page }) => {
  await app.play(CHAINED);
  await app.box.fill(EASY);
  await page.keyboard.press('Control+Enter');
  await app.expectGrid(EASY_SOLUTION);
});

test('a puzzle can be pasted anywhere, dropped, picked or tried as the example', async ({
  app,
  page,
}) => {
  await page.goto('');
  await app.openTab('Generate');
  await app.paste(EASY);
  await app.expectGrid(EASY);
  await app.drop('one.txt', asCourseText(CHAINED));
  await app.expectGrid(CHAINED);
  await app.pick('Open a file', textFile('two.sdk', asRows(EASY)));
  await app.expectGrid(EASY);
  await app.press('Home');
  await app.expectGrid(EMPTY);
  await app.press('Try an example');
  await expect(app.heading('One solution')).toBeVisible();
});

test('a puzzle can be typed on the board, where 0, . and space skip', async ({ app, page }) => {
  await page.goto('');
  await app.press('Type one in');
  await page.keyboard.type('10. 27');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('3');
  await app.expectGrid(withDigit('1...2'.padEnd(81, '.'), 13, 3));
  await expect(app.heading('3 givens so far')).toBeVisible();

  await page.keyboard.press('Control+Home');
  await page.keyboard.type(EASY);
  await expect(app.heading('One solution')).toBeVisible();
  await page.reload();
  await app.expectGrid(EASY);
});

test('a link is #p= and 81 characters, with 0 or . for a blank @http', async ({
  app,
  page,
  context,
}) => {
  await page.goto(`#p=${CHAINED.replaceAll('.', '0')}`);
  await app.expectGrid(CHAINED);
  await page.goto(`#p=${EASY}`);
  await app.expectGrid(EASY);

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.press('Share');
  await app.press('The puzzle alone');
  expect(await app.clipboard()).toBe(`sudoku#p=${EASY.replaceAll('.', '0')}`);
});

test('a second puzzle pasted into the box replaces the first, unless on a line opened for it', async ({
  app,
  page,
}) => {
  await page.goto('');
  await app.box.fill(CHAINED);
  await app.box.press('ControlOrMeta+a');
  await app.box.press('ControlOrMeta+c');
  await app.box.fill(EASY);
  await app.expectGrid(EASY);
  await app.box.press('ControlOrMeta+v');
  await expect(app.box).toHaveValue(CHAINED);
  await app.expectGrid(CHAINED);

  await app.box.press('ControlOrMeta+z');
  await expect(app.box).toHaveValue(EASY);
  for (const first of [`${EASY}\n`, EASY.slice(1), `${asRows(EASY)}\n\n`]) {
    await app.box.fill(first);
    await app.box.press('ControlOrMeta+v');
    await expect(app.box).toHaveValue(CHAINED);
  }
  await app.box.fill(EASY);
  await app.box.press('Enter');
  await app.box.press('ControlOrMeta+v');
  await expect(app.heading('2 puzzles')).toBeVisible();
});

test('a post with one puzzle as a line and as a grid is one puzzle', async ({ app, page }) => {
  await page.goto('');
  await app.paste(`Stuck on this:\n${EASY}\n\n${asRows(EASY)}\n`);
  await app.expectPlaying(EASY);
  await expect(app.heading('2 puzzles')).toBeHidden();
});

test('Back returns to the puzzle before', async ({ app, page }) => {
  await app.play(EASY);
  await app.paste(CHAINED);
  await app.expectGrid(CHAINED);
  await page.goBack();
  await app.expectGrid(EASY);
});

test('a link that was cut short says so, and can be mended', async ({ app, page }) => {
  await page.goto(`#p=${EASY.slice(0, 80)}`);
  await expect(
    page.getByRole('alert').filter({ hasText: 'has 80 cells, expected 81' }),
  ).toBeVisible();
  await expect(app.box).toHaveValue(EASY.slice(0, 80));
  await app.expectGrid(EMPTY);
});

test('text typed while a link is being read is kept', async ({ app, page }) => {
  await app.interceptWorkers();
  await page.addInitScript(() => (window.workers = 'held'));
  await page.goto(`#p=${CHAINED}`);
  await app.setWorkers(null);
  await app.box.fill(EASY);
  await expect(app.heading('One solution')).toBeVisible();
  await expect(app.box).toHaveValue(EASY);
});

test('a reading error points at its line, and the text stays', async ({ app, page }) => {
  const rows = asRows(EASY).split('\n');
  rows[3] = rows[3].slice(1);
  await page.goto('');
  await app.box.fill(EASY);
  await app.press('Solve');
  await app.expectGrid(EASY_SOLUTION);

  await app.box.fill(rows.join('\n'));
  await app.press('Solve');
  await page.getByRole('button', { name: /^Line 4/ }).click();
  await expect(app.box).toHaveValue(rows.join('\n'));
  await expect(app.box).toHaveAttribute('aria-invalid', 'true');
  expect(
    await app.box.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)),
  ).toBe(rows[3]);
  await app.expectGrid(EASY);
  await expect(page.getByText('still shows the puzzle from before')).toBeVisible();
});

test('a wrong character is marked where it stands', async ({ app, page }) => {
  await page.goto('');
  await app.box.fill(withDigit(EASY, 40, 'A'));
  await expect(page.getByRole('button', { name: 'Line 1, column 41' })).toBeVisible();
  await expect(page.locator('mark')).toHaveText('A');
});

test('Solve with no puzzle says what to do, but 81 blanks are a puzzle', async ({ app, page }) => {
  await page.goto('');
  await app.press('Solve');
  await expect(page.getByText('There is no puzzle yet')).toBeVisible();
  await app.box.fill(EMPTY);
  await app.press('Solve');
  await expect(app.heading('Solution 1 of 1,000+')).toBeVisible();
});

test('pasted text, file names and links are shown as text', async ({ app, page }) => {
  const markup = '<em>loud</em>';
  await page.goto(`#p=${encodeURIComponent(markup)}`);
  await expect(app.box).toHaveValue(markup);
  await app.box.fill(`${markup} ${EASY.slice(1)}`);
  await expect(page.locator('.faults pre')).toContainText('</em>');
  await app.drop(`${markup}.txt`, `${EASY}\n${CHAINED}\n`);
  await expect(page.getByText(`${markup}.txt`)).toBeVisible();
  await expect(page.locator('em')).toHaveCount(0);
});

test('Back to a page opened with no link keeps Forward, and then leaves', async ({ app, page }) => {
  await page.goto('');
  for (const puzzle of [EASY, CHAINED]) {
    await app.paste(puzzle);
    await app.expectPlaying(puzzle);
  }
  for (const [go, grid] of [
    ['goBack', EASY],
    ['goBack', EMPTY],
    ['goForward', EASY],
    ['goBack', EMPTY],
  ]) {
    await page[go]();
    await app.expectGrid(grid);
  }
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('a PDF or a damaged picture gets its message, and the puzzle stays', async ({ app, page }) => {
  await page.goto('');
  await app.paste(EASY);
  await app.expectPlaying(EASY);
  const address = page.url();
  for (const [file, message] of [
    [{ name: 'book.pdf', text: '%PDF-1.7\n\0\0', type: 'application/pdf' }, 'This is a PDF'],
    [{ name: 'shot.png', text: 'PNG\0\0\0', type: 'image/png' }, 'This picture is damaged'],
  ]) {
    await app.dropFiles([file]);
    await expect(page.getByText(message)).toBeVisible();
    await app.expectPlaying(EASY);
    await expect(app.box).toHaveValue(EASY);
    expect(page.url()).toBe(address);
  }
});

test('Solve takes a typed puzzle as whole, and shows its one exact fix', async ({ app, page }) => {
  await page.goto('');
  await app.press('Type one in');
  await page.keyboard.type(
    '.9....74........1.63....9....63.8..9..364...2.....2........7...7..26..3..1.8.....',
  );
  await expect(page.getByRole('heading', { name: /givens so far/ })).toBeVisible();
  await app.press('Solve');
  await expect(app.heading('This change gives it one solution')).toBeVisible();
});
