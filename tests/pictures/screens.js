// Pages in the manner of Sudoku apps in mid-game, each with the position that it shows.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The page's own font, so that no picture depends on the fonts of the machine that draws it. */
const FONT = readFileSync(
  createRequire(import.meta.url).resolve(
    '@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2',
  ),
  'base64',
);

// Page, cell, thin line, thick line, given, entry, mark, highlight, selection.
const THEMES = [
  '#fff #fff #bec6d4 #344861 #344861 #325aaf #6e7c8c #e2ebf3 #bbdefb',
  '#fff #fff #999 #000 #000 #1d6ae5 #1d6ae5 #f3f3d0 #ffda00',
  '#f4ecd8 #faf3e0 #c9b98f #5b4a2a #3a2f1b #2e7d32 #7a6a48 #efe0b8 #e6c36a',
  '#f2f2f7 #fff #e0e0e6 #8e8e93 #1c1c1e #8e44ad #8e8e93 #f0e8f8 #d9c2f0',
  '#2b6cb0 #fdfdfd #a0c4e8 #1a3c64 #111 #777 #555 #dcecfb #9fd0ff',
  '#121212 #1e1e1e #3a3a3a #9a9a9a #eee #64b5f6 #a0a0a0 #2a2f38 #24476b',
  '#000 #000 #333 #777 #fff #ffb74d #999 #1c1c1c #444',
  '#1b2230 #252e40 #161b26 #0c0f16 #aab4c8 #5ad1a0 #8792a8 #2f3a52 #3d5a99',
].map((colours) => colours.split(' '));

const SCREENS = [
  [390, 844, 2],
  [360, 740, 3],
  [412, 860, 1.5],
  [1280, 720, 1],
  [1440, 860, 1.25],
  [480, 640, 1],
];

/** A seeded source of choices. */
export function chooser(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
  };
  return {
    between: (low, high) => low + (high - low) * next(),
    chance: (share) => next() < share,
    oneOf: (...items) => items[Math.floor(next() * items.length)],
  };
}

const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const rowOf = (cell) => Math.floor(cell / 9);
const boxOf = (cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
const sees = (a, b) => rowOf(a) === rowOf(b) || a % 9 === b % 9 || boxOf(a) === boxOf(b);

/** Some entries, perhaps a wrong one, and marks. */
function midGame({ between, chance, oneOf }, puzzle, solution) {
  const [filled, marked] = [oneOf(0, between(0.1, 0.4), between(0.1, 0.8)), oneOf(0, 0.3, 0.3, 1)];
  const entries = CELLS.map((cell) =>
    puzzle[cell] === '.' && chance(filled) ? solution[cell] : '.',
  );
  const wrong = chance(0.3) ? oneOf(...CELLS.filter((cell) => entries[cell] !== '.')) : undefined;
  if (wrong !== undefined) entries[wrong] = String((Number(entries[wrong]) % 9) + 1);
  const digits = CELLS.map((cell) => (puzzle[cell] === '.' ? entries[cell] : puzzle[cell]));
  const marks = CELLS.map((cell) => {
    if (digits[cell] !== '.' || !chance(marked)) return [];
    const seen = CELLS.filter((other) => sees(cell, other)).map((other) => Number(digits[other]));
    return DIGITS.filter((digit) => !seen.includes(digit) && chance(0.85));
  });
  return { entries: entries.join(''), digits, marks, wrong };
}

export function randomLook(choose) {
  const { between, chance, oneOf } = choose;
  return {
    theme: oneOf(...THEMES),
    screen: oneOf(...SCREENS),
    fontSize: between(0.5, 0.85),
    weight: oneOf(300, 400, 400, 500, 700),
    ruling: oneOf('lines', 'lines', 'lines', 'open', 'gaps', 'tiles', 'boxes'),
    entriesBy: oneOf('colour', 'colour', 'colour', 'weight', 'shading'),
    marksAt: oneOf('places', 'places', 'places', 'keyboard', 'centre', 'corners'),
    markSize: between(0.23, 0.3),
    highlights: chance(0.7),
    sameDigit: oneOf('none', 'tint', 'tint', 'circle'),
    padTouches: chance(0.25),
  };
}

function marksHtml(marks, at) {
  if (at === 'centre') return `<small>${marks.join('').replace(/(.{5})(?=.)/, '$1<br>')}</small>`;
  const placeOf = (digit, k) =>
    ({
      places: digit - 1,
      keyboard: [6, 7, 8, 3, 4, 5, 0, 1, 2][digit - 1],
      corners: [0, 2, 6, 8, 1, 7, 3, 5, 4][k],
    })[at];
  const spans = marks.map((digit, k) => {
    const place = placeOf(digit, k);
    return `<small style="position:absolute;translate:-50% -50%;left:${20 + 30 * (place % 3)}%;top:${20 + 30 * Math.floor(place / 3)}%">${digit}</small>`;
  });
  return spans.join('');
}

function cellHtml(cell, look, game, puzzle, selected) {
  const [, paper, , , givenInk, entryInk, , highlight, selection] = look.theme;
  const digit = game.digits[cell];
  const isGiven = puzzle[cell] !== '.';
  let [ground, ink, radius] = [paper, givenInk, look.ruling === 'tiles' ? '18%' : '0'];
  if (look.highlights && sees(cell, selected)) ground = highlight;
  if (look.entriesBy === 'shading' && isGiven)
    ground = `color-mix(in srgb,${paper} 82%,${givenInk})`;
  if (look.entriesBy === 'colour' && !isGiven) ink = entryInk;
  if (cell === game.wrong) ink = '#e5484d';
  const isSame = digit !== '.' && digit === game.digits[selected];
  if (cell === selected || (isSame && look.sameDigit === 'tint')) ground = selection;
  if (isSame && look.sameDigit === 'circle') [ground, ink, radius] = [entryInk, paper, '50%'];
  const weight = look.entriesBy === 'weight' ? (isGiven ? 700 : 400) : look.weight;
  const content = digit === '.' ? marksHtml(game.marks[cell], look.marksAt) : digit;
  return `<p style="background:${ground};color:${ink};border-radius:${radius};font-weight:${weight}">${content}</p>`;
}

/** @returns the page, its size, and the position as `--format json` gives it */
export function screenOf(choose, puzzle, solution, look = randomLook(choose)) {
  const game = midGame(choose, puzzle, solution);
  const [page, paper, thin, thick, givenInk, entryInk, markInk, highlight] = look.theme;
  const [width, height, scale] = look.screen;
  const side = Math.round(
    Math.min(width * choose.between(0.9, 1), height * choose.between(0.55, 0.72)),
  );
  const selected = choose.oneOf(...CELLS);
  const [cellGap, cellLine, boxGap, boxLine, frame] = {
    lines: [1, thin, 2, thick, 2],
    open: [1, thin, 2, thick, 0],
    gaps: [2, thin, 6, page, 0],
    tiles: [3, thin, 7, thin, 4],
    boxes: [0, paper, 2, thick, choose.oneOf(0, 2)],
  }[look.ruling];
  const boxes = DIGITS.map((box) => {
    const cells = CELLS.filter((cell) => boxOf(cell) === box - 1);
    return `<div>${cells.map((cell) => cellHtml(cell, look, game, puzzle, selected)).join('')}</div>`;
  });
  const html = `<!doctype html><style>
    body{margin:0;height:100vh;background:${page};color:${givenInk};font-size:16px}
    header{padding:14px;margin-bottom:${choose.between(0, 40)}px;border-bottom:1px solid ${thin};word-spacing:1em}
    main,main div{display:grid;grid:repeat(3,minmax(0,1fr))/repeat(3,minmax(0,1fr))}
    main,nav{box-sizing:border-box;width:${side}px;margin-left:${(width - side) * choose.between(0.2, 0.8)}px}
    main{height:${side}px;gap:${boxGap}px;padding:${frame}px;background:${boxLine}}
    main div{gap:${cellGap}px;background:${cellLine}}
    p{position:relative;display:grid;place-content:center;margin:0;font-size:${(look.fontSize * side) / 9}px;line-height:1}
    small{color:${markInk};font-size:${(look.markSize * side) / 9}px;font-weight:400;text-align:center}
    nav{display:grid;grid:${side / 9}px/repeat(9,1fr);gap:2px;margin-top:${look.padTouches ? 2 : 30}px}
    nav p{background:${highlight};color:${entryInk};border-radius:4px}
  </style><header>← Sudoku Hard 1/3 12:47</header><main>${boxes.join('')}</main>
  <nav>${DIGITS.map((digit) => `<p>${digit}</p>`).join('')}</nav><header>Undo Erase Notes Hint</header>`;
  return { html, width, height, scale, look, puzzle, entries: game.entries, marks: game.marks };
}

/**
 * A PNG of the screen, from a Playwright page. The machine's settings for hinting and for coloured
 * smoothing do not apply to geometric text on a layer of its own.
 */
export async function screenshot(page, { html, width, height, scale }) {
  await page.setViewportSize({
    width: Math.round(width * scale),
    height: Math.round(height * scale),
  });
  await page.setContent(`${html}<style>
    @font-face{font-family:Own;font-weight:300 900;src:url(data:font/woff2;base64,${FONT})}
    html{zoom:${scale};font-family:Own;text-rendering:geometricPrecision}
    body{will-change:opacity}
  </style>`);
  await page.evaluate(() => document.fonts.load('1em Own'));
  return page.screenshot();
}
