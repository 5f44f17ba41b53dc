import { copyFileSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { checkGrids } from '../judge.js';
import { costRow, deadlineRow, number } from '../table.js';
import { inChromium } from './wasm.js';

const FILLER = new URL('../browser/filler.html', import.meta.url);
const LONG_TASK_SECONDS = 0.05;
/** Memory that the last run has only just freed is faster to use, and would favour the next run. */
const SETTLE_MS = 4000;

/** Runs in the page. Playwright would poll for the link, and add up to half a second. */
function generateAndDownload(button) {
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    const durations = list.getEntries().map((task) => task.duration / 1000);
    window.longestTask = Math.max(window.longestTask, ...durations);
  }).observe({ type: 'longtask' });
  new MutationObserver((_, observer) => {
    const link = [...document.querySelectorAll('a, button')].find(
      (each) => each.textContent.trim() === 'Download sudoku.txt' && each.checkVisibility(),
    );
    if (!link) return;
    observer.disconnect();
    link.click();
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
  button.click();
}

/** A contestant that is timed from the click on Generate to the saved file. */
function downloader(bench, browser, { name, url, prepare, check }) {
  async function run() {
    const page = await browser.newPage({ locale: 'en-US' });
    await page.goto(url);
    await prepare?.(page);
    const button = await page
      .getByRole('button', { name: 'Generate', exact: true })
      .elementHandle();
    await page.waitForTimeout(SETTLE_MS);
    const start = performance.now();
    const [download] = await Promise.all([
      page.waitForEvent('download', { timeout: 120_000 }),
      button.evaluate(generateAndDownload),
    ]);
    const saved = await download.path();
    const seconds = (performance.now() - start) / 1000;
    copyFileSync(saved, bench.out);
    const longestTask = await page.evaluate(() => window.longestTask);
    await page.close();
    return { seconds, longestTask, output: bench.out };
  }
  return { name, run, check };
}

async function* downloads(bench, browser) {
  const count = Math.min(bench.scaled(1_000_000), 1_000_000);
  const size = 163 * count - 1;
  const ours = {
    name: 'the page',
    url: pathToFileURL(bench.options.page).href,
    async prepare(page) {
      await page.getByRole('tab', { name: 'Generate' }).click();
      await page.getByLabel('How many', { exact: true }).fill(String(count));
    },
    check: (out) => checkGrids(out, count),
  };
  const filler = {
    name: 'filler',
    url: `${FILLER}#${size}`,
    check(out) {
      if (statSync(out).size !== size) throw new Error(`not ${size} bytes`);
    },
  };
  const sides = [ours, filler].map((side) => downloader(bench, browser, side));
  const results = await bench.race(sides, 3);
  yield costRow(`page, ${number(count)} grids, click to saved file`, results, { atMost: 1.3 });

  // Chromium tells only of tasks over 50 ms.
  const longest = Math.max(...results[0].runs.map((run) => run.longestTask));
  const row = deadlineRow('page, longest main-thread task meanwhile', longest, LONG_TASK_SECONDS);
  yield longest > 0 ? row : { ...row, ours: 'under 50 ms' };
}

export const page = (bench) => inChromium((browser) => downloads(bench, browser));
