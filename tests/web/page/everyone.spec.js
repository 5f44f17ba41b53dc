// Languages, themes, small screens and assistive technology.
import AxeBuilder from '@axe-core/playwright';
import { PHRASES } from '../../../web/ui/words/words.js';
import { expect, test } from './driver.js';
import {
  asCourseText,
  blanksOf,
  CHAINED,
  CLASHING,
  EASY,
  EASY_SOLUTION,
  MISTYPED,
  TWO_WAYS,
  withDigit,
} from './puzzles.js';

const root = (page) => page.locator('html');

test('each phrase has the same arguments in both languages', () => {
  const argumentsOf = (text) => new Set(text.match(/{\w+}/g));
  for (const [word, [english, chinese]] of Object.entries(PHRASES)) {
    expect(argumentsOf(chinese), word).toEqual(argumentsOf(english));
  }
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the page and the steps are Chinese, until the switch is used', async ({ app, page }) => {
    await page.goto(`#p=${EASY}`);
    await expect(root(page)).toHaveAttribute('lang', 'zh-CN');
    await expect(app.heading('有唯一解')).toBeVisible();
    await app.press('解题步骤');
    await app.press('下一个');
    await expect(page.locator('#coach-text')).toHaveText(/\p{Script=Han}/u);

    await app.press('English');
    await expect(root(page)).toHaveAttribute('lang', 'en');
    await expect(page.locator('#coach')).toContainText('Step 2 of');
    await expect(page.getByRole('main')).not.toContainText(/\p{Script=Han}/u);
    await page.reload();
    await expect(app.button('Solve')).toBeVisible();
  });
});

test('the theme follows the system, and a choice is remembered', async ({ app, page }) => {
  await page.goto('');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(root(page)).toHaveCSS('color-scheme', 'dark');
  await app.press('Settings');
  await page.getByRole('radio', { name: 'Light' }).check();
  await page.reload();
  await expect(app.box).toBeVisible();
  await expect(root(page)).toHaveCSS('color-scheme', 'light');
});

/** Each brings the page to one state after another, and calls `audit` in each. */
const TOURS = {
  async verdicts(app, audit) {
    await audit('the first screen', app.box);
    await app.box.fill(EASY.slice(1));
    await audit('a reading error', app.page.getByRole('button', { name: /^Line 1/ }));
    await app.box.fill(CLASHING);
    await audit('a clash', app.heading('A digit repeats'));
    await app.box.fill(MISTYPED);
    await audit('no solution', app.heading('No solution'));
    await app.box.fill(TWO_WAYS);
    await app.press('Solve');
    await audit('several solutions', app.heading('Solution 1 of 2'));
  },

  async play(app, audit) {
    const [blank] = blanksOf(EASY);
    await app.play(EASY);
    await app.enter(blank, (Number(EASY_SOLUTION[blank]) % 9) + 1);
    await app.press('Fill notes');
    await audit('a game', app.flagged('notes').first());
    await app.pen('Colour').click();
    for (const colour of [1, 2, 3, 4, 5, 6]) await app.enter(colour, colour);
    await audit('colours', app.button('yellow'));
    await app.press('Share');
    await audit('sharing', app.button('PNG'));
    await app.page.keyboard.press('Escape');
    await app.press('Check my entries');
    await audit('a wrong entry', app.button('Erase it'));
    await app.play(CHAINED);
    await app.page.getByText('Saved games (1)').click();
    await app.press('Hint');
    await app.press('Show me');
    await audit('a hint and a saved game', app.button('Apply'));
    await app.press('Close');
    await app.press('Steps');
    await app.page.getByRole('slider').evaluate((slider) => {
      while (!document.querySelector('#board .link') && slider.value !== slider.max) {
        slider.stepUp();
        slider.dispatchEvent(new Event('input'));
      }
    });
    await audit('a chain', app.page.locator('.legend'));
    await app.play(withDigit(EASY_SOLUTION, blank, '.'));
    await app.enter(blank, EASY_SOLUTION[blank]);
    await audit('a finished game', app.button('Play another'));
  },

  async home(app, audit) {
    await app.press('Daily Easy');
    await app.press('Pause');
    await audit('a pause', app.button('Resume'));
    await app.press('Resume');
    await app.press('Hint');
    await app.press('Show me');
    await app.finish();
    await app.press('Statistics');
    await audit('statistics', app.heading('History'));
    await app.press('Close');
    await app.press('Home');
    await app.press('Earlier days');
    await audit('the calendar', app.button('Previous month'));
    await app.press('Close');
    await app.press('Settings');
    await audit('settings', app.button('Back up'));
    await app.press('Close');
    await app.openTab('Learn');
    await audit('the course', app.heading('Singles'));
    await app.page.getByRole('link', { name: /^Skyscraper/ }).click();
    await audit('a lesson', app.page.getByText('Example.'));
    await app.press('Try it');
    await audit('a drill', app.page.getByText('What can Skyscraper remove?'));
  },

  async jobs(app, audit) {
    await app.drop('many.txt', [EASY, MISTYPED, CHAINED, EASY.slice(1)].join('\n'));
    await app.press('Rate all');
    await audit('a rated file', app.page.getByRole('figure'));
    await app.generate('Complete grids', { 'How many': 'x' });
    await audit('a wrong count', app.page.getByRole('alert'));
    await app.generate('Complete grids', { 'How many': '20' });
    await audit('grids', app.heading('20 complete grids'));
    await app.generate('Puzzles', { 'How many': '2', Level: 'rating' });
    await audit('puzzles', app.heading('2 puzzles'));
    await app.press('Print a booklet');
    await audit('a booklet', app.field('Title'));
    await app.press('Close');
    await app.openTab('Check');
    await app.drop('sudoku.txt', `${asCourseText(EASY_SOLUTION, EASY_SOLUTION)}\n`);
    await audit('a failed check', app.heading(/^Failed/));
  },
};

const SCREENS = {
  'light, on a desktop': { colorScheme: 'light' },
  'dark, on a phone': { colorScheme: 'dark', viewport: { width: 360, height: 640 } },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    for (const [name, tour] of Object.entries(TOURS)) {
      test(`${name}: no axe violation, and no sideways scroll`, async ({ app, page }) => {
        test.slow();
        await page.goto('');
        await tour(app, async (state, sign) => {
          await expect(sign).toBeVisible();
          const { violations } = await new AxeBuilder({ page })
            .setLegacyMode()
            .options({ resultTypes: ['violations'] })
            .analyze();
          const found = violations.flatMap(({ id, nodes }) =>
            nodes.map(({ target }) => `${id}: ${target}`),
          );
          expect.soft(found, state).toEqual([]);
          const overflow = await root(page).evaluate((html) => html.scrollWidth - html.clientWidth);
          expect.soft(overflow, state).toBe(0);
        });
      });
    }
  });
}
