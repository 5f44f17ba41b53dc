// Other sizes and rules, and the aids, with the real engine.
import { execFileSync } from 'node:child_process';
import AxeBuilder from '@axe-core/playwright';
import { expect, PROGRAM, test } from './driver.js';
import { blanksOf, CHAINED, CHAINED_SOLUTION, EASY, EASY_SOLUTION } from './puzzles.js';

const run = (args, input) => String(execFileSync(PROGRAM, `${args} --quiet`.split(' '), { input }));

function made(args) {
  const puzzle = run(`-n 1 ${args} --seed 5 --format line -o -`).trim();
  return { puzzle, solution: run('-s - --format line -o -', puzzle).trim().split(':').at(-1) };
}

const SMALL_SOLUTION = '1234341221434321';
/** They leave one solution, given the 1 at the top left. */
const CAGES = [
  [4, [0, 4]],
  [5, [1, 2]],
  [6, [3, 7]],
  [5, [5, 6]],
  [3, [8, 9]],
  [7, [10, 11]],
  [7, [12, 13]],
  [3, [14, 15]],
];

async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

/** By a real finger, so that a drag that scrolled the page instead would fail. */
async function dragOver(app, cells) {
  const screen = await app.page.context().newCDPSession(app.page);
  for (const [at, cell] of cells.entries()) {
    const { x, y, width } = await app.cell(cell).boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
    await screen.send('Input.dispatchTouchEvent', {
      type: at ? 'touchMove' : 'touchStart',
      touchPoints,
    });
  }
  // A finger that lifts at such a speed starts a fling, and the next tap would only stop that.
  await app.page.waitForTimeout(150);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function startEntering(app, size, rule) {
  await app.page.goto('');
  await app.press('Type one in');
  const picker = app.page.locator('#rules');
  await picker.locator('summary').click();
  await picker.getByRole('radio', { name: size }).click();
  await expect(picker).toContainText(`rules: ${size}`);
  await picker.getByRole('checkbox', { name: rule }).click();
  await app.page.locator('#board').scrollIntoViewIfNeeded();
}

test('hints alone finish a killer jigsaw, each drawn on its board', async ({ app, page }) => {
  const { puzzle, solution } = made('--size 6 --rules killer,jigsaw -m medium');
  await page.goto('');
  await app.paste(puzzle);
  await expect(app.heading('One solution')).toBeVisible();
  await expect(app.cell(0)).toHaveAccessibleName(/region 1, cage of \d+: r1c1/);
  const drawn = await page.evaluate(async () => {
    const byId = (id) => document.getElementById(id);
    const counts = [];
    while (
      [...document.querySelectorAll('#board [role=gridcell]')].some((cell) => !cell.textContent)
    ) {
      byId('hint').click();
      while (byId('coach-go').closest('[hidden]')) await new Promise((go) => setTimeout(go));
      byId('coach-go').click();
      counts.push(document.querySelectorAll('#board :is(.look-placed, .look-removed)').length);
      byId('coach-go').click();
    }
    return counts;
  });
  expect(drawn).not.toContain(0);
  await app.expectGrid(solution);
  await expect(app.heading('Well done!')).toBeVisible();
});

test('the generator makes what its command makes, and a file of it is answered', async ({
  app,
  page,
}) => {
  await page.goto('');
  await app.openTab('Generate');
  const form = page.locator('#generate-form');
  await form.getByText('Size and rules').click();
  await form.getByRole('radio', { name: '6×6' }).check();
  await form.getByRole('checkbox', { name: 'Diagonal' }).check();
  await app.generate('Puzzles', { 'How many': '3', Level: 'beginner', Format: 'line' });
  const { text } = await app.download();
  const command = await page.locator('#generate-result code').textContent();
  expect(command).toContain('--size 6 --rules diagonal -m beginner');
  expect(run(command.replace(/^sudoku | --solutions .*/g, '').concat(' -o -'))).toBe(text);

  await app.drop('mixed.txt', `${text}${EASY}\n`);
  await expect(app.heading('4 puzzles')).toBeVisible();
  await expect(app.cells).toHaveCount(36);
  await app.press('Answer all');
  await expect(page.locator('#batch .tally div')).toHaveText(['Solved4']);
  await app.field('Puzzle number').fill('4');
  await page.keyboard.press('Enter');
  await app.expectGrid(EASY_SOLUTION);
});

test('Fill singles goes as far as singles go, in one move', async ({ app, page }) => {
  await app.play(CHAINED);
  await app.press('Fill singles');
  await expect(page.getByText(/singles were filled in/)).toBeVisible();
  const reached = await app.grid();
  expect(CHAINED_SOLUTION).toMatch(new RegExp(reached));
  expect(blanksOf(reached).length).toBeLessThan(blanksOf(CHAINED).length);
  await app.press('Hint');
  await expect(app.button('Show me')).toBeVisible();
  await expect(page.locator('#coach-title')).not.toContainText(/single|last/i);
  await app.press('Undo');
  await app.expectGrid(CHAINED);
  await app.enter(2, 3);
  await app.press('Fill singles');
  await expect(app.heading('One entry is wrong')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a killer is drawn by touch, mended and played', async ({ app, page }) => {
    await startEntering(app, '4×4', 'Killer');
    for (const [at, [sum, cells]] of CAGES.entries()) {
      await dragOver(app, cells);
      await app.press(String(at === 3 ? sum + 1 : sum));
      await expect(app.cell(cells[0])).toHaveAccessibleName(/cage of/);
    }
    await expectAccessible(page);
    await app.press('Givens');
    await app.cell(0).tap();
    await app.press('1');
    await app.press('Change the sum at r2c2 from 6 to 5');
    await app.cell(5).tap();
    await expect(page.locator('#combinations')).toHaveText(
      /^5 in 2 cells 1.4 2.3$|^5 in 2 cells 2.3 1.4$/,
    );
    await app.press('4');
    await expect(page.locator('#combinations')).toHaveText(/^5 in 2 cells 1.4$/);
    await page.reload();
    await app.press('Fill notes');
    await expect(app.cell(8)).toHaveAccessibleName(/notes 2,/);
    await app.press('Fill singles');
    await app.expectGrid(SMALL_SOLUTION);
  });

  test('regions are drawn by touch and by keys', async ({ app, page }) => {
    await startEntering(app, '4×4', 'Jigsaw');
    await dragOver(app, [2, 1, 0, 4]);
    await expect(app.heading('1 of 4 regions')).toBeVisible();
    for (const cell of [3, 7, 6, 11]) await app.cell(cell).tap();
    for (const key of ['Down', 'Left', 'Down']) await page.keyboard.press(`Shift+Arrow${key}`);
    await expect(page).toHaveURL(/jigsaw=aaabacbbccdbcddd:/);
  });

  test('a 16x16 has its board and pad in view, takes letters, and zooms', async ({ app, page }) => {
    const { puzzle, solution } = made('--size 16 -m easy');
    const blank = blanksOf(puzzle.split(':').at(-1)).find((cell) => solution[cell] > '9');
    await page.goto(`#p=${puzzle}`);
    await expect(app.button('Fill notes')).toBeVisible();
    for (const part of ['#board', '#digits', '#pens', '#tools']) {
      await expect(page.locator(part), part).toBeInViewport({ ratio: 0.99 });
    }
    await app.cell(blank).tap();
    await app.press(solution[blank]);
    await expect(app.cell(blank)).toHaveText(solution[blank]);
    await app.press('Zoom');
    expect((await app.cell(blank).boundingBox()).width).toBeGreaterThan(32);
    await page.keyboard.press('Control+End');
    await expect(app.cell(255)).toBeInViewport({ ratio: 0.9 });
    await app.press('Steps');
    await expect(page.locator('#board .placed')).toBeInViewport({ ratio: 0.9 });
    await expectAccessible(page);
  });
});
