import { PEERS } from '../../engine/units.js';
import { BLANK, CELLS, colourOf, DIGITS, digitsOf } from '../game/game.js';
import { fill, html, svg } from '../shell/dom.js';
import { say } from '../words/words.js';
import { columnOf, gridLines, rowOf, VIEW_BOX } from './geometry.js';
import { drawNotes } from './notes.js';

/** @import { Word } from '../words/words.js' */

/**
 * Everything that the board shows.
 * @typedef {object} Scene
 * @property {string} givens
 * @property {string} grid The givens and the other digits.
 * @property {number[]} marks These four are as in a Game.
 * @property {number[]} corners
 * @property {number[]} filled
 * @property {number[]} colours
 * @property {Partial<Record<Word | 'unit', number[]>>} flags Cells by flag. A flag is a class of
 *   its cells, and but for 'unit' also the word that tells a screen reader of it.
 * @property {() => Element[]} [drawing] Takes the place of the notes, and of the selection's tints.
 * @property {boolean} [subdued] Whether the large digits stand back.
 * @property {boolean} [readOnly]
 * @property {boolean} [rulers]
 */

/**
 * @param {Scene} scene
 * @param {number} cell
 */
const flagsOf = ({ flags }, cell) =>
  Object.entries(flags).flatMap(([flag, cells]) => (cells.includes(cell) ? flag : []));

/**
 * @param {Scene} scene
 * @param {number} cell
 */
export function describeCell(scene, cell) {
  const { givens, grid, marks, corners, colours } = scene;
  const blank = grid[cell] === BLANK;
  /** @param {number} digit */
  const colour = (digit) => {
    const index = colourOf(colours[cell], digit);
    return index > 0 && say(/** @type {Word} */ (`colour${index}`));
  };
  /** @type {(word: Word, set: number) => string | false} */
  const notes = (word, set) => {
    const digits = digitsOf(set).flatMap((digit) => [digit, colour(digit) || []].flat());
    return blank && set > 0 && say(word, { digits: digits.join(' ') });
  };
  const parts = [
    blank ? say('cellEmpty') : grid[cell],
    givens[cell] !== BLANK && say('given'),
    colour(0),
    notes('cellMarks', marks[cell]),
    notes('cellCorners', corners[cell]),
    ...flagsOf(scene, cell).map((flag) => flag !== 'unit' && say(/** @type {Word} */ (flag))),
  ];
  const content = parts.filter(Boolean).join(say('comma'));
  return say('cell', { row: rowOf(cell) + 1, column: columnOf(cell) + 1, content });
}

/**
 * @param {Scene} scene
 * @param {number} cell
 * @param {number[]} selection a lone cell also tints its peers and its equal digits
 */
function classesOf(scene, cell, selection) {
  const { givens, grid, colours } = scene;
  const [lit] = selection.length === 1 ? selection : [];
  const colour = colourOf(colours[cell], 0);
  return [
    ...flagsOf(scene, cell),
    givens[cell] !== BLANK && 'given',
    colour > 0 && `coloured colour-${colour}`,
    selection.includes(cell) && 'selected',
    PEERS[lit]?.includes(cell) && 'near',
    grid[cell] !== BLANK && grid[lit] === grid[cell] && 'same',
  ]
    .filter(Boolean)
    .join(' ');
}

/** @param {string} direction */
function ruler(direction) {
  const numbers = DIGITS.map((number) => html('span', {}, String(number)));
  return html('div', { class: `ruler ${direction}`, 'aria-hidden': 'true' }, ...numbers);
}

/** An ARIA grid with one tab stop. A cell's text is its digit and nothing else. */
export class Board {
  cells = CELLS.map(() => html('div', { role: 'gridcell' }));
  overlay = svg('svg', { viewBox: VIEW_BOX, 'aria-hidden': 'true' });
  #grid = html('div', { role: 'grid', 'aria-multiselectable': 'true' });
  #marks = svg('g', { class: 'marks' });
  #rulers = [ruler('across'), ruler('down')];

  /** @param {HTMLElement} root */
  constructor(root) {
    const rows = DIGITS.map((row) => this.cells.slice(row * 9 - 9, row * 9));
    fill(this.#grid, ...rows.map((cells) => html('div', { role: 'row' }, ...cells)));
    fill(root, this.#grid, fill(this.overlay, gridLines([3, 6]), this.#marks), ...this.#rulers);
  }

  /**
   * @param {Scene} scene
   * @param {number[]} selection
   */
  draw(scene, selection) {
    const tinted = scene.drawing ? [] : selection;
    this.#grid.setAttribute('aria-label', say('board'));
    this.#grid.setAttribute('aria-readonly', String(Boolean(scene.readOnly)));
    this.#grid.classList.toggle('subdued', Boolean(scene.subdued));
    this.cells.forEach((element, cell) => {
      const digit = scene.grid[cell].replace(BLANK, '');
      if (element.textContent !== digit) element.textContent = digit;
      element.className = classesOf(scene, cell, tinted);
      element.tabIndex = cell === (selection.at(-1) ?? 0) ? 0 : -1;
      element.setAttribute('aria-selected', String(selection.includes(cell)));
      element.setAttribute('aria-label', describeCell(scene, cell));
    });
    for (const element of this.#rulers) element.hidden = !scene.rulers;
    const litDigit = tinted.length === 1 ? Number(scene.grid[tinted[0]]) : 0;
    fill(this.#marks, ...(scene.drawing?.() ?? drawNotes(scene, litDigit)));
  }
}
