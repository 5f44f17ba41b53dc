import { expect, test } from './driver.js';
import { blanksOf, EASY, EASY_SOLUTION, withDigit } from './puzzles.js';

const [A, B] = blanksOf(EASY);
const GIVEN = EASY.search(/\d/);
const right = (cell) => Number(EASY_SOLUTION[cell]);

test('digits and notes go in, and undo and redo retrace them', async ({ app, page }) => {
  await app.play(EASY);
  await app.cell(B).click();
  await page.keyboard.press(`Shift+Digit${right(A)}`);
  await expect(app.cell(B)).toHaveAccessibleName(new RegExp(`notes ${right(A)}$`));
  await app.enter(A, right(A));
  await app.expectGrid(withDigit(EASY, A, right(A)));
  await expect(app.cell(B)).toHaveAccessibleName(/empty$/);

  await page.keyboard.press('Control+z');
  await app.expectGrid(EASY);
  await expect(app.cell(B)).toHaveAccessibleName(/notes/);
  await app.press('Redo');
  await app.expectGrid(withDigit(EASY, A, right(A)));
  await expect(app.button('Redo')).toBeDisabled();
  await app.press('Restart');
  await app.expectGrid(EASY);
  await app.press('Undo');
  await app.press('Erase');
  await app.expectGrid(EASY);
});

test('givens stay fixed, and equal digits light up', async ({ app, page }) => {
  await app.play(EASY);
  await app.enter(GIVEN, (right(GIVEN) % 9) + 1);
  await expect(page.getByText('That is a given')).toBeVisible();
  await app.expectGrid(EASY);
  const equal = [...EASY].filter((digit) => digit === EASY[GIVEN]);
  await expect(page.locator('[role=gridcell].same')).toHaveText(equal);
});

test('notes can be filled in, and entries checked', async ({ app, page }) => {
  await app.play(EASY);
  await app.press('Fill notes');
  await expect(app.flagged('notes')).toHaveCount(blanksOf(EASY).length);
  await app.enter(A, right(A));
  await app.press('Check my entries');
  await expect(page.getByText('No mistakes')).toBeVisible();
  await app.enter(B, right(A));
  await expect(app.cell(A)).toHaveAccessibleName(/clashes/);
  await app.press('Check my entries');
  await expect(app.flagged('wrong')).toHaveCount(1);
  await expect(app.cell(B)).toHaveAccessibleName(/wrong/);
});

test('the timer runs during play, can be hidden, and stops at the end', async ({ app, page }) => {
  await page.clock.install();
  await app.play(withDigit(EASY_SOLUTION, A, '.'));
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await app.cell(A).click();
  await page.clock.runFor(65_500);
  await expect(page.getByRole('timer')).toHaveText('1:05');
  await page.getByRole('button', { name: 'Hide the timer' }).click();
  await expect(page.getByText('1:05')).toHaveCount(0);
  await app.enter(A, right(A));
  await expect(app.heading('Well done!')).toBeVisible();
  await page.clock.runFor(10_000);
  await app.press('Show the timer');
  await expect(page.getByRole('timer')).toHaveText('1:05');
});

test('a finished game offers a new one', async ({ app, page }) => {
  await app.play(withDigit(EASY_SOLUTION, A, '.'));
  await expect(page.getByText('Easy 1.0')).toBeVisible();
  await app.enter(A, right(A));
  await app.press('Play another');
  await expect(app.heading('Easy')).toBeVisible();
  expect(blanksOf(await app.grid()).length).toBeGreaterThan(30);
});

test('a given can be corrected in mid-game without losing the entries', async ({ app, page }) => {
  await app.play(EASY);
  await app.enter(A, right(A));
  await app.press('Edit');
  await app.enter(B, right(B));
  await app.press('Play');
  await page.reload();
  await app.expectGrid(withDigit(withDigit(EASY, A, right(A)), B, right(B)));
  await expect(app.cell(B)).toHaveAccessibleName(/given/);
  await expect(app.cell(A)).not.toHaveAccessibleName(/given/);
});

test('the keyboard alone goes from the tabs to a hint', async ({ app, page }) => {
  await app.play(EASY);
  const { keyboard } = page;
  await keyboard.press('Tab');
  await keyboard.press('ArrowLeft');
  await expect(page.getByRole('tabpanel', { name: 'Check' })).toBeVisible();
  await keyboard.press('Home');
  for (let stop = 0; stop < 3; stop++) await keyboard.press('Tab');
  await expect(app.cell(0)).toBeFocused();
  await keyboard.press('ArrowUp');
  await expect(app.cell(72)).toBeFocused();
  await keyboard.press('n');
  await expect(app.pen('Corner')).toHaveAttribute('aria-pressed', 'true');

  await app.button('Hint').focus();
  await keyboard.press('Enter');
  await expect(app.button('Show me')).toBeFocused();
  await keyboard.press('Enter');
  await expect(page.locator('#announcer')).toContainText(/r\dc\d/);
  await keyboard.press('Enter');
  await expect(app.button('Hint')).toBeFocused();
  expect(blanksOf(await app.grid())).toHaveLength(blanksOf(EASY).length - 1);
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a puzzle is typed and played by touch, with board and pad in view', async ({
    app,
    page,
  }) => {
    await page.goto('');
    await expect(app.button('Solve')).toBeInViewport({ ratio: 1 });
    await app.button('Type one in').tap();
    await expect(page.getByText('Skip passes over a cell.')).toBeVisible();
    for (const key of ['4', 'Skip', '7']) await app.button(key).tap();
    await app.expectGrid('4.7'.padEnd(81, '.'));

    await app.box.fill(EASY);
    await app.expectPlaying(EASY);
    for (const part of [page.getByRole('grid'), app.button('9'), app.button('Erase')]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await app.cell(A).tap();
    await app.button(String(right(A))).tap();
    await app.expectGrid(withDigit(EASY, A, right(A)));
    await app.button('Solution').tap();
    await app.button('Show it').tap();
    await app.expectGrid(EASY_SOLUTION);
  });
});

test('the keys are listed beside a game', async ({ app, page }) => {
  await app.play(EASY);
  await page.getByText('Keyboard shortcuts').click();
  await expect(page.getByText('Shift + 1–9')).toBeVisible();
});

test('the focus never falls on a button that clears the board', async ({ app, page }) => {
  await app.play(EASY);
  await app.button('Hint').focus();
  await app.paste(EASY_SOLUTION);
  await expect(app.heading('A complete, valid grid')).toBeVisible();
  await expect(page.locator('#verdict-headline')).toBeFocused();
});

test('a phone on its side shows the whole board and the digit pad at once', async ({
  app,
  page,
}) => {
  await app.play(EASY);
  for (const size of [
    { width: 640, height: 360 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(size);
    for (const part of [app.cell(0), app.cell(80), app.button('9'), app.button('Hint')]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  }
});

test('H gives a hint as soon as a link has opened', async ({ app, page }) => {
  await app.play(EASY);
  await page.keyboard.press('h');
  await expect(app.button('Show me')).toBeVisible();
});

test('several cells are selected by dragging or with Select, and take notes and colours', async ({
  app,
  page,
}) => {
  const selected = page.getByRole('gridcell', { selected: true });
  await app.play(EASY);
  await app.cell(0).hover();
  await page.mouse.down();
  for (const cell of [1, 2]) await app.cell(cell).hover();
  await page.mouse.up();
  await app.cell(9).click({ modifiers: ['Control'] });
  await expect(selected).toHaveCount(4);
  await app.press('6');
  await expect(app.flagged('corner notes 6')).toHaveCount(4);

  await app.pen('Colour').click();
  await app.press('green');
  await app.cell(0).click();
  await app.press('Select several cells');
  await app.cell(1).click();
  await app.press('6');
  await app.press('pink');
  await expect(app.flagged('green')).toHaveCount(4);
  await expect(app.flagged('corner notes 6 pink')).toHaveCount(2);
});

test('the pad counts what is left of each digit', async ({ app }) => {
  const left = 9 - [...EASY].filter((digit) => digit === EASY_SOLUTION[A]).length;
  await app.play(EASY);
  await expect(app.button(EASY_SOLUTION[A])).toHaveAccessibleDescription(`${left} left`);
  await app.enter(A, right(A));
  await expect(app.button(EASY_SOLUTION[A])).toHaveAttribute('data-left', String(left - 1));
});

test('the arrows move after a link has opened and after a click on Hint', async ({ app, page }) => {
  await app.play(EASY);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('8');
  await app.press('Hint');
  await expect(app.button('Show me')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('3');
  await app.expectGrid(`83${EASY.slice(2)}`);
  await page.keyboard.press('k');
  await expect(page.getByText('No mistakes')).toBeVisible();
});

test('Tab reaches today’s puzzle in five stops, and a digit starts typing one in', async ({
  app,
  page,
}) => {
  await page.goto('');
  await expect(app.button('Easy')).toBeVisible();
  for (let stop = 0; stop < 5; stop++) await page.keyboard.press('Tab');
  await expect(app.button('Daily Easy')).toBeFocused();

  await page.keyboard.type('07');
  await app.expectGrid('.7'.padEnd(81, '.'));
  await expect(app.cell(0)).toBeVisible();
});

test('the page says when digits change the givens, and only then', async ({ app, page }) => {
  const note = page.locator('#pad-givens');
  await page.goto('');
  await app.press('Type one in');
  await app.enter(0, 5);
  await expect(note).toHaveText('Digits now change the givens.');
  await app.play(EASY);
  await expect(note).toBeHidden();
  await app.press('Edit');
  await expect(note).toHaveText('Digits change the givens until you press Play.');
  await app.press('Play');
  await expect(note).toBeHidden();
});
