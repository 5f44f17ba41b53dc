// The page as a person finds it: by roles and labels.
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';

export { expect };

export const PROGRAM = fileURLToPath(new URL('../../../build/native/sudoku', import.meta.url));

export const textFile = (name, text) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

/**
 * Runs in the page. A test's taps come faster than a person's, or on a busy machine slower, so each
 * is dated: a second after the last, or `window.tapGap` milliseconds.
 */
export function spaceTaps() {
  let time = 0;
  const date = (tap) =>
    Object.defineProperty(tap, 'timeStamp', { value: (time += window.tapGap ?? 1000) });
  addEventListener('mousedown', date, { capture: true });
}

export class Driver {
  constructor(page) {
    this.page = page;
    this.box = page.getByLabel('Paste a puzzle');
    this.cells = page.locator('#board [role=gridcell]');
  }

  button = (name) => this.page.getByRole('button', { name, exact: true });
  heading = (name) => this.page.getByRole('heading', { name, exact: true });
  field = (name) => this.page.getByLabel(name, { exact: true });
  cell = (index) => this.cells.nth(index);
  /** An open dialog comes last in the page, and is the only thing that can be pressed. */
  press = (name) => this.button(name).last().click();
  /** The second tap lands a little off the first, and only once `change` has come about. */
  async doubleTap(control, change) {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    const { page } = this;
    const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
    const tap = (...place) =>
      hasTouch ? page.touchscreen.tap(...place) : page.mouse.click(...place);
    await tap(x + width / 2 - 7, y + height / 2 - 3);
    await change?.();
    await page.evaluate(() => (window.tapGap = 450));
    await tap(x + width / 2 + 7, y + height / 2 + 3);
    await page.evaluate(() => (window.tapGap = null));
  }

  openTab = (name) => this.page.getByRole('tab', { name }).click();
  /** The cells whose description for a screen reader has these words. */
  flagged = (words) => this.page.getByRole('gridcell', { name: words });

  async grid() {
    return (await this.cells.allTextContents()).map((text) => text || '.').join('');
  }

  expectGrid(grid) {
    return expect.poll(() => this.grid()).toBe(grid);
  }

  /** Opens a link to a puzzle with one solution, and waits until it can be played. */
  async play(puzzle) {
    await this.page.goto(`#p=${puzzle}`);
    await this.expectPlaying(puzzle);
  }

  async expectPlaying(givens) {
    await expect(this.flagged('given')).toHaveText([...givens.replaceAll('.', '')]);
    await expect(this.button('Hint')).toBeEnabled();
    await expect(this.button('Fill notes')).toBeVisible();
  }

  /** 'Digit', 'Corner', 'Centre' or 'Colour'. */
  pen = (name) => this.page.locator('#pens').getByRole('button', { name: new RegExp(`^${name}`) });

  async clipboard() {
    await expect(this.page.getByText('Copied.')).toBeVisible();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async enter(cell, digit) {
    await this.cell(cell).click();
    await this.page.keyboard.press(String(digit));
  }

  /** Enters the solution's digit in every blank. */
  async finish() {
    await expect(this.button('Hint')).toBeEnabled();
    const input = this.page.url().split('#p=')[1];
    const solution = execFileSync(PROGRAM, '-s - -o - --format line --quiet'.split(' '), { input });
    await this.cells.evaluateAll((cells, digits) => {
      for (const [at, cell] of cells.entries()) {
        if (cell.textContent) continue;
        cell.focus();
        cell.dispatchEvent(new KeyboardEvent('keydown', { key: digits[at], bubbles: true }));
      }
    }, String(solution).trim().split(':').at(-1));
  }

  async pick(button, file) {
    const choosing = this.page.waitForEvent('filechooser');
    await this.page.getByRole('button', { name: button }).click();
    await (await choosing).setFiles(file);
  }

  drop = (name, text) => this.dropFiles([{ name, text }]);

  dropFiles(files, target = this.page.locator('body')) {
    return target.evaluate((element, files) => {
      const dataTransfer = new DataTransfer();
      for (const { name, text, type } of files)
        dataTransfer.items.add(new File([text], name, { type }));
      element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, files);
  }

  /** Pastes wherever the focus is. */
  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      const init = { clipboardData, bubbles: true, cancelable: true };
      document.activeElement.dispatchEvent(new ClipboardEvent('paste', init));
    }, text);
  }

  async download(name = 'Download sudoku.txt') {
    const starting = this.page.waitForEvent('download');
    await this.page.getByRole('link', { name }).click();
    const download = await starting;
    return {
      name: download.suggestedFilename(),
      text: await readFile(await download.path(), 'utf8'),
    };
  }

  async generate(kind, fields) {
    await this.openTab('Generate');
    await this.page.getByRole('radio', { name: kind }).check();
    for (const [label, value] of Object.entries(fields)) {
      const field = this.field(label);
      const isList = await field.evaluate((element) => element.matches('select'));
      await (isList ? field.selectOption(value) : field.fill(value));
    }
    await this.press('Generate');
  }

  /**
   * Lets a test step between the page and its workers: while `window.workers` is 'held' they are
   * given no work, and while it is 'broken' they fail. Call it before the page is opened.
   */
  interceptWorkers() {
    return this.page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        if (!message.operation || !window.workers) postMessage.call(this, message);
        else if (window.workers === 'broken')
          setTimeout(() => this.dispatchEvent(new ErrorEvent('error')));
      };
    });
  }

  setWorkers(state) {
    return this.page.evaluate((state) => (window.workers = state), state);
  }
}

const OWN_ADDRESS = /^(blob|data):|^http:\/\/127\.0\.0\.1:.*(\.webmanifest|icon-\d+\.png)$/;

/** Every test also fails on a script error, a breach of the policy or a network request. */
export const test = base.extend({
  context: async ({ context }, use) => {
    await context.addInitScript(spaceTaps);
    await use(context);
  },
  app: async ({ page }, use) => {
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (entry) => entry.type() === 'error' && complaints.push(entry.text()));
    page.on('request', (request) => {
      const own = request.isNavigationRequest() || OWN_ADDRESS.test(request.url());
      if (!own) complaints.push(request.url());
    });
    await use(new Driver(page));
    expect(complaints).toEqual([]);
  },
});
