// Reads a printed book as a person would: only from what its PDF shows.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

import { ROOT } from '../cli/support/workspace.js';

/** ./run installs the packages that hold these. */
const FONT_FOLDERS = ['liberation', 'liberation2', 'wqy'].map(
  (name) => `${process.env.SUDOKU_TEST_FONTS ?? '/usr/share/fonts'}/truetype/${name}`,
);
const VARIABLE_FONT = `${ROOT}/node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2`;

/**
 * The environment for a browser that sees only known fonts. Its usual one is variable, as on many
 * desktops, so a book that fell back on that would have a Type 3 font.
 */
export function withKnownFonts(folder) {
  fs.copyFileSync(VARIABLE_FONT, path.join(folder, 'variable.woff2'));
  const usual = ['sans-serif', 'sans', 'system-ui'].map(
    (name) =>
      `<alias binding="strong"><family>${name}</family><prefer><family>Figtree</family></prefer></alias>`,
  );
  const folders = [...FONT_FOLDERS, folder].map((each) => `<dir>${each}</dir>`);
  const file = path.join(folder, 'fonts.conf');
  fs.writeFileSync(
    file,
    `<fontconfig>${folders.join('')}<cachedir>${folder}</cachedir>${usual.join('')}</fontconfig>`,
  );
  return { FONTCONFIG_FILE: file };
}

const poppler = (tool, pdf, ...args) =>
  execFileSync(tool, args, { input: pdf, encoding: 'utf8', maxBuffer: 1 << 30 });

const unescaped = (text) =>
  text.replace(
    /&(lt|gt|quot|apos|amp);/g,
    (_, name) => ({ lt: '<', gt: '>', quot: '"', apos: "'", amp: '&' })[name],
  );

/** Sizes and places are in points. */
export function readPdf(pdf) {
  const pages = poppler('pdftotext', pdf, '-raw', '-bbox', '-', '-')
    .split('<page ')
    .slice(1)
    .map((page) => {
      const [width, height] = page.match(/[\d.]+/g).map(Number);
      const words = [
        ...page.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g),
      ].map(([, ...parts]) => {
        const [left, top, right, bottom] = parts.map(Number);
        return { left, top, right, bottom, text: unescaped(parts[4]) };
      });
      return { width, height, words, text: words.map(({ text }) => text).join(' ') };
    });
  const title = poppler('pdfinfo', pdf, '-').match(/^Title: *(.*)/m)?.[1];
  return { pages, title, fonts: poppler('pdffonts', pdf, '-').trim().split('\n').slice(2) };
}

export function assertFitForPress({ fonts, pages }, [width, height]) {
  assert.ok(fonts.length > 0);
  for (const font of fonts) assert.match(font, /CID TrueType +\S+ +yes /);
  for (const page of pages) {
    // Chromium rounds a page to a whole dot or two.
    assert.ok(
      Math.abs(page.width - width) < 1 && Math.abs(page.height - height) < 1,
      `${page.width} x ${page.height}`,
    );
  }
}

const SYMBOLS = '.123456789ABCDEFGHIJKLMNOP';

/**
 * The boards of a book. Its markup says only where each one lies; all else is read from the PDF.
 * A cell's digit is the word over its middle, and a cage's sum the word in its top left corner.
 */
export function boardsOf({ pages }, html) {
  const sheets = html.split('\n').filter((line) => line.startsWith('<svg'));
  assert.equal(pages.length, sheets.length, 'a page for each sheet');
  const BOARD =
    /<svg class="(puzzle|answer|example)" x="(\d+)" y="(\d+)" width="(\d+)" height="\d+" viewBox="\S+ \S+ (\d+)/g;
  return sheets.flatMap((sheet, index) =>
    [...sheet.matchAll(BOARD)].map(([, role, ...numbers]) => {
      const [left, top, side] = numbers.map((tenths) => (tenths * 72) / 254);
      const size = Math.floor(numbers[3] / 100);
      const [digits, sums, caption] = [Array(size * size).fill('.'), {}, []];
      let digitHeight = 0;
      for (const word of pages[index].words) {
        const x = (((word.left + word.right) / 2 - left) / side) * size;
        const y = (((word.top + word.bottom) / 2 - top) / side) * size;
        if (x < 0 || x > size || y > size) continue;
        if (y < 0) {
          if (top - word.bottom < (word.bottom - word.top) / 2) caption.push(word.text);
          continue;
        }
        const cell = Math.floor(y) * size + Math.floor(x);
        if (y % 1 < 0.3) {
          sums[cell] = Number(word.text);
          continue;
        }
        assert.equal(digits[cell], '.', 'one word in a cell');
        digits[cell] = SYMBOLS[word.text] ?? word.text;
        digitHeight = word.bottom - word.top;
      }
      return {
        role,
        page: index + 1,
        left,
        top,
        side,
        size,
        sums,
        digitHeight,
        digits: digits.join(''),
        caption: caption.join(' '),
      };
    }),
  );
}
