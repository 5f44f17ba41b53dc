// The main flow in Firefox, from file://, where workers and storage differ most between browsers.
import assert from 'node:assert/strict';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { DOUBLE_TAP_MILLISECONDS } from '../../../web/ui/shell/steady.js';
import {
  asCourseText,
  asRows,
  blanksOf,
  EASY,
  EASY_SOLUTION,
  gridsIn,
  solves,
} from '../page/puzzles.js';
import { findProgram } from '../support/browser.js';

const PAGE = new URL('../../../build/site/index.html', import.meta.url).href;
const PATIENCE = 120_000;

test('Firefox solves, hints, keeps a game and generates', { timeout: 2 * PATIENCE }, async (t) => {
  const executablePath = process.env.SUDOKU_FIREFOX ?? findProgram('firefox-esr', 'firefox');
  assert.ok(executablePath, 'Firefox is not on PATH; install it, or set SUDOKU_FIREFOX');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    timeout: PATIENCE,
    extraPrefsFirefox: { 'intl.accept_languages': 'en' },
    defaultViewport: { width: 1280, height: 900 },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));

  const see = (text) => page.waitForSelector(`::-p-text(${text})`, { visible: true });
  async function click(selector) {
    await sleep(DOUBLE_TAP_MILLISECONDS);
    await (await page.waitForSelector(selector, { visible: true })).click();
  }
  const board = () =>
    page.$$eval('#board [role=gridcell]', (cells) =>
      cells.map((cell) => cell.textContent || '.').join(''),
    );

  await page.goto(PAGE);
  await page.type('#paste', asRows(EASY));
  await click('#solve');
  await see('This is the only solution');
  assert.equal(await board(), EASY_SOLUTION);

  await click('#coach-close');
  await click('#hint');
  await click('#coach-go');
  await click('#coach-go');
  const played = await board();
  assert.equal(blanksOf(played).length, blanksOf(EASY).length - 1);
  await page.reload();
  await see('One solution');
  assert.equal(await board(), played);

  // The policy forbids fetching the link's address, so its file is caught as the link is made.
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    window.files = {};
    URL.createObjectURL = (blob) => {
      const address = createObjectURL(blob);
      window.files[address] = blob;
      return address;
    };
  });
  await click('#generate-tab');
  await click('#generate-form .primary');
  const link = await page.waitForSelector('a[download="sudoku.txt"]');
  const text = (await link.evaluate(({ href }) => window.files[href].text())).replaceAll('\r', '');
  const grids = gridsIn(text);
  assert.equal(text, asCourseText(...grids));
  assert.equal(new Set(grids.filter((grid) => solves(grid, '^7'))).size, 1000);
  assert.deepEqual(errors, []);
});
