import { expect, test } from './driver.js';
import {
  blanksOf,
  CHAINED,
  CHAINED_SOLUTION,
  CLASHING,
  EASY,
  EASY_SOLUTION,
  MISTYPED,
  solves,
  TWO_WAYS,
  withDigit,
} from './puzzles.js';

const [FIRST_BLANK] = blanksOf(EASY);
const RIGHT_DIGIT = Number(EASY_SOLUTION[FIRST_BLANK]);
const WRONG_DIGIT = (RIGHT_DIGIT % 9) + 1;

test('clashing givens are marked and named', async ({ app, page }) => {
  await page.goto(`#p=${CLASHING}`);
  await expect(app.heading('A digit repeats')).toBeVisible();
  await expect(
    page.getByText('The givens clash: r1c1 and r1c5 are both 5, in row 1.'),
  ).toBeVisible();
  await expect(app.flagged('clashes')).toHaveText(['5', '5']);
});

test('with no solution the conflict is marked, and a correction is a click away', async ({
  app,
  page,
}) => {
  const cell = [...EASY].findIndex((digit, index) => digit !== MISTYPED[index]);
  const name = `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
  await page.goto(`#p=${MISTYPED}`);
  await expect(app.heading('No solution')).toBeVisible();
  await expect(app.cell(cell)).toHaveAccessibleName(/in conflict/);
  await app.press('Solve');
  await expect(page.getByText('There is nothing to show')).toBeVisible();
  await app.press(`Change ${name} from ${MISTYPED[cell]} to ${EASY[cell]}`);
  await expect(app.heading('One solution')).toBeVisible();
  await app.expectGrid(EASY);
  await app.press('Undo');
  await expect(app.heading('No solution')).toBeVisible();
});

test('a slip that leaves several solutions is corrected, the likeliest first', async ({
  app,
  page,
}) => {
  const printed =
    '.4.9..31.8........91..37...43.6......25...43......4.56...81..62........1.71..6.4.';
  await page.goto(`#p=${withDigit(printed, 1, '.')}`);
  await expect(app.heading(/^\d+ solutions/)).toBeVisible();
  await expect(page.locator('#advice button').first()).toHaveAccessibleName('Add 4 in r1c2');
  await app.press('Add 4 in r1c2');
  await app.expectGrid(printed);

  await page.goto(`#p=${withDigit(withDigit(printed, 3, '.'), 4, '9')}`);
  await app.press('Move the 9 from r1c5 to r1c4');
  await expect(app.heading('One solution')).toBeVisible();
  await app.expectGrid(printed);
});

test('several solutions are counted, marked and paged through', async ({ app, page }) => {
  await page.goto(`#p=${TWO_WAYS}`);
  await expect(app.heading('2 solutions')).toBeVisible();
  await expect(app.flagged('undecided')).toHaveCount(4);
  await expect(app.button('Hint')).toBeDisabled();
  await app.press('Solve');
  await expect(app.heading('Solution 1 of 2')).toBeVisible();
  const first = await app.grid();
  await app.press('Next');
  await expect(app.heading('Solution 2 of 2')).toBeVisible();
  const second = await app.grid();
  expect([solves(first, TWO_WAYS), solves(second, TWO_WAYS), first === second]).toEqual([
    true,
    true,
    false,
  ]);
  await expect(app.button('Next')).toBeDisabled();

  await app.box.fill('123'.padEnd(81, '.'));
  await expect(app.heading('1,000+ solutions')).toBeVisible();
});

test('a hint is named, then shown, then applied', async ({ app, page }) => {
  await app.play(EASY);
  await app.press('Hint');
  await expect(page.getByRole('heading', { name: /single/i })).toBeVisible();
  await expect(app.flagged('this step')).toHaveCount(0);
  await app.press('Show me');
  await expect(app.flagged('to be filled')).toHaveCount(1);
  await app.expectGrid(EASY);
  await app.press('Apply');
  const grid = await app.grid();
  expect(blanksOf(grid)).toHaveLength(blanksOf(EASY).length - 1);
  expect(EASY_SOLUTION).toMatch(new RegExp(grid));
});

test('a hint points out a wrong entry first, then wrong centre notes', async ({ app, page }) => {
  await app.play(EASY);
  await app.enter(FIRST_BLANK, WRONG_DIGIT);
  await app.press('Hint');
  await expect(app.heading('One entry is wrong')).toBeVisible();
  await app.press('Show me');
  await expect(app.cell(FIRST_BLANK)).toHaveAccessibleName(/wrong/);
  await app.press('Erase it');
  await app.expectGrid(EASY);

  await app.pen('Corner').click();
  await app.enter(FIRST_BLANK, WRONG_DIGIT);
  await app.press('Hint');
  await expect(page.getByRole('heading', { name: /single/i })).toBeVisible();

  await app.pen('Centre').click();
  await app.enter(FIRST_BLANK, WRONG_DIGIT);
  await app.enter(FIRST_BLANK, (WRONG_DIGIT % 9) + 1);
  await app.press('Hint');
  await app.press('Show me');
  await app.press('Fill in those notes');
  await expect(app.cell(FIRST_BLANK)).toHaveAccessibleName(new RegExp(`notes.*${RIGHT_DIGIT}`));
  await app.press('Hint');
  await expect(page.getByRole('heading', { name: /single/i })).toBeVisible();
});

test('hints alone finish a puzzle that needs removals', async ({ app, page }) => {
  await app.play(CHAINED);
  // In the page, since a few hundred clicks from outside it would take long.
  await page.evaluate(async () => {
    const inView = (id) => !document.getElementById(id).closest('[hidden]');
    while (!inView('finish-title')) {
      document.getElementById('hint').click();
      while (!inView('coach-go')) await new Promise((resume) => setTimeout(resume));
      while (inView('coach-go')) document.getElementById('coach-go').click();
    }
  });
  await app.expectGrid(CHAINED_SOLUTION);
  await expect(app.heading('Well done!')).toBeVisible();
});

test('steps go forwards and back, and leave the game as it was', async ({ app, page }) => {
  await app.play(EASY);
  await app.enter(FIRST_BLANK, RIGHT_DIGIT);
  await app.press('Steps');
  const count = blanksOf(EASY).length;
  await expect(page.locator('#coach')).toContainText(`Step 1 of ${count}`);
  await expect(app.button('Next')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await app.press('Previous');
  await expect(page.locator('#coach')).toContainText(`Step 2 of ${count}`);
  expect(blanksOf(await app.grid())).toHaveLength(count - 1);
  await page.getByRole('slider').fill(String(count));
  await app.press('Show it');
  await app.expectGrid(EASY_SOLUTION);
  await page.keyboard.press('Escape');
  await app.expectGrid(withDigit(EASY, FIRST_BLANK, RIGHT_DIGIT));
});

test('the steps draw units, candidates, removals and arrows', async ({ app, page }) => {
  await app.play(CHAINED);
  await app.press('Steps');
  const drawn = await page.getByRole('slider').evaluate((slider) => {
    const classes = new Set();
    for (let step = 0; step < Number(slider.max); step++) {
      slider.value = String(step);
      slider.dispatchEvent(new Event('input'));
      for (const shape of document.querySelectorAll('#board .marks [class]'))
        classes.add(shape.getAttribute('class'));
    }
    return [...classes];
  });
  expect(drawn).toEqual(
    expect.arrayContaining([
      'unit',
      'look-on',
      'look-off',
      'look-removed',
      'look-placed',
      'link strong',
      'link weak',
      'arrowhead',
    ]),
  );
});
