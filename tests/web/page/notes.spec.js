// What hints make of a player's notes, and of the mistakes in them.
import { expect, test } from './driver.js';
import { blanksOf, EASY, STUCK } from './puzzles.js';

const [A, B] = blanksOf(EASY); // 8 and 3
const [R1C4, R1C7, R1C9] = [3, 6, 8];
const USED = 'Your notes are taken as all that their cells can be.';
const IGNORED = 'Your notes are not taken as complete, so they are not used.';

/** STUCK, with other candidates in some cells. */
const stuckWith = (changes) =>
  STUCK.map((word, cell) => (changes[cell] ?? word) + (cell % 9 === 8 ? '\n' : ' ')).join('');

test('a lone centre note is a jotting, two are a list, and the player can switch', async ({
  app,
  page,
}) => {
  await app.play(EASY);
  await app.press('Hint');
  await expect(app.button('Show me')).toBeVisible();
  await expect(page.locator('#assumed')).toBeHidden();

  await app.pen('Centre').click();
  await app.enter(A, 4);
  await app.press('Hint');
  await expect(page.getByText(IGNORED)).toBeVisible();
  await app.press('Use my notes');
  await expect(app.heading('Your notes miss a digit')).toBeVisible();

  await page.reload();
  await app.pen('Centre').click();
  await app.enter(A, 6);
  await app.press('Hint');
  await expect(app.heading('Your notes miss a digit')).toBeVisible();
  await expect(page.getByText(USED)).toBeVisible();
  await app.press('Ignore my notes');
  await expect(app.heading(/single/i)).toBeVisible();
  await expect(page.getByText(IGNORED)).toBeVisible();
});

test('corner notes count only when the player says so', async ({ app, page }) => {
  await app.play(EASY);
  await app.pen('Corner').click();
  for (const digit of [4, 6]) await app.enter(A, digit);
  await app.press('Hint');
  await expect(page.getByText(IGNORED)).toBeVisible();
  await app.pen('Centre').click();
  for (const digit of [3, 9]) await app.enter(B, digit);
  await app.press('Hint');
  await expect(page.getByText('Your centre notes are taken as')).toBeVisible();
  await app.press('Ignore my notes');
  await app.press('Use my notes');
  await expect(app.heading('Your notes miss a digit')).toBeVisible();
});

test('a pasted position keeps its marks though a blank has none', async ({ app, page }) => {
  const puzzle = STUCK.map((word) => (word[1] ? '.' : word)).join('');
  const marks = STUCK.map((word, cell) =>
    word[1] && cell < 80 ? [...word].reduce((set, digit) => set | (1 << (digit - 1)), 0) : 0,
  );
  const sentence = page.locator('#coach-text');
  await page.goto('');
  await app.paste(JSON.stringify({ puzzle, marks }));
  await app.expectPlaying(puzzle);
  await expect(app.cell(R1C4)).toHaveAccessibleName(/empty, notes 1 3 6$/);
  await app.press('Hint');
  await expect(page.getByText(USED)).toBeVisible();

  // Set aside, they must count again once a hint has rewritten them, or it would come for ever.
  await app.press('Ignore my notes');
  await expect(page.getByText(IGNORED)).toBeVisible();
  await app.press('Show me');
  const first = await sentence.textContent();
  await app.press('Apply');
  await app.press('Hint');
  await app.press('Show me');
  await expect(sentence).not.toHaveText(first);

  await app.paste(JSON.stringify({ puzzle: EASY, marks: [8, 8, ...Array(79).fill(0)] }));
  await expect(app.cell(A)).toHaveAccessibleName(/corner notes 4$/);
});

test('pasted candidates that miss a digit are told so, and mended', async ({ app, page }) => {
  await page.goto('');
  await app.paste(stuckWith({ [R1C4]: '16' }));
  await expect(app.heading('Your notes miss a digit')).toBeVisible();
  await expect(app.flagged('in conflict')).toHaveCount(1);
  await expect(app.cell(R1C4)).toHaveAccessibleName(/in conflict/);
  await expect(page.locator('#advice')).not.toContainText(/given|blank/);
  await app.press('Fill in those notes');
  await expect(app.heading('One solution')).toBeVisible();
  await page.reload();
  await expect(app.cell(R1C4)).toHaveAccessibleName(/notes 1 2 3 6$/);
  await app.press('Hint');
  await app.press('Show me');
  await expect(app.button('Apply')).toBeVisible();
});

const WRONG_SIX = {
  [R1C4]: '13',
  [R1C7]: '6',
  [R1C9]: '13',
  15: '58',
  17: '1578',
  33: '29',
  51: '289',
};

test('a wrong digit among pasted candidates is marked, and mending it leads on', async ({
  app,
  page,
}) => {
  await page.goto('');
  await app.paste(stuckWith(WRONG_SIX));
  await expect(app.flagged('in conflict')).toHaveCount(1);
  await expect(app.cell(R1C7)).toHaveAccessibleName(/in conflict/);
  await app.press('Change r1c7 from 6 to 2');
  await expect(app.heading('One solution')).toBeVisible();
  await expect(app.cell(R1C9)).toHaveAccessibleName(/notes 1 3 6$/);
  await app.press('Hint');
  await app.press('Show me');
  await expect(app.button('Apply')).toBeVisible();
});

test('mending that digit by hand is no dead end either', async ({ app, page }) => {
  await page.goto('');
  await app.paste(stuckWith(WRONG_SIX));
  await expect(app.heading('No solution')).toBeVisible();
  await app.enter(R1C7, 2);
  await app.press('Fill in those notes');
  await expect(app.button('Hint')).toBeEnabled();
});
