import { PEERS } from '../../engine/index.js';
import { BLANK, CELLS, DIGITS, digitsOf } from '../game/game.js';
import { fill, html, svg } from '../shell/dom.js';
import { say } from '../words/words.js';
import { drawMarks } from './drawing.js';
import { columnOf, gridLines, rowOf, VIEW_BOX } from './geometry.js';

/** The flags that a screen reader is told of. Each is also a class in board.css. */
const SPOKEN = /** @type {const} */ ([
  'clash',
  'conflict',
  'wrong',
  'undecided',
  'placed',
  'pattern',
]);

/**
 * Everything that the board shows.
 * @typedef {object} Scene
 * @property {string} givens
 * @property {string} grid The givens and the other digits.
 * @property {number[]} marks
 * @property {Partial<Record<(typeof SPOKEN)[number] | 'unit', number[]>>} flags Cells by flag.
 * @property {import('../../engine/types.js').Step} [step]
 * @property {boolean} [readOnly]
 * @property {boolean} [rulers]
 */

/**
 * @param {Scene} scene
 * @param {number} cell
 */
export function describeCell({ givens, grid, marks, flags }, cell) {
  const blank = grid[cell] === BLANK;
  const parts = [
    blank ? say('cellEmpty') : grid[cell],
    givens[cell] !== BLANK && say('given'),
    blank && marks[cell] && say('cellMarks', { digits: digitsOf(marks[cell]).join(' ') }),
    ...SPOKEN.map((flag) => flags[flag]?.includes(cell) && say(flag)),
  ];
  const content = parts.filter(Boolean).join(say('comma'));
  return say('cell', { row: rowOf(cell) + 1, column: columnOf(cell) + 1, content });
}

/**
 * @param {Scene} scene
 * @param {number} cell
 * @param {number | null} lit the cell whose peers and equal digits are tinted
 */
function classesOf({ givens, grid, flags }, cell, lit) {
  const classes = Object.entries(flags).map(([flag, cells]) => cells.includes(cell) && flag);
  classes.push(givens[cell] !== BLANK && 'given');
  if (lit !== null) {
    classes.push(cell === lit && 'selected', PEERS[lit].includes(cell) && 'near');
    classes.push(grid[lit] !== BLANK && grid[lit] === grid[cell] && 'same');
  }
  return classes.filter(Boolean).join(' ');
}

/** @param {string} direction */
function ruler(direction) {
  const numbers = DIGITS.map((number) => html('span', {}, String(number)));
  return html('div', { class: `ruler ${direction}`, 'aria-hidden': 'true' }, ...numbers);
}

/** An ARIA grid with one tab stop. A cell's text is its digit and nothing else. */
export class Board {
  #cells = CELLS.map(() => html('div', { role: 'gridcell' }));
  #grid = html('div', { role: 'grid' });
  #marks = svg('g', { class: 'marks' });
  #rulers = [ruler('across'), ruler('down')];

  /**
   * @param {HTMLElement} root
   * @param {(cell: number) => void} onSelect
   */
  constructor(root, onSelect) {
    const rows = DIGITS.map((row) => this.#cells.slice(row * 9 - 9, row * 9));
    fill(this.#grid, ...rows.map((cells) => html('div', { role: 'row' }, ...cells)));
    const overlay = svg('svg', { viewBox: VIEW_BOX, 'aria-hidden': 'true' });
    fill(root, this.#grid, fill(overlay, gridLines([3, 6]), this.#marks), ...this.#rulers);
    this.#cells.forEach((element, cell) => {
      element.addEventListener('focus', () => onSelect(cell));
      element.addEventListener('click', () => onSelect(cell));
    });
  }

  get focused() {
    return CELLS.find((cell) => this.#cells[cell] === document.activeElement) ?? null;
  }

  /** @param {number} cell */
  focus(cell) {
    this.#cells[cell].focus();
  }

  /**
   * @param {Scene} scene
   * @param {number | null} selected
   */
  draw(scene, selected) {
    const lit = scene.step ? null : selected;
    this.#grid.setAttribute('aria-label', say('board'));
    this.#grid.setAttribute('aria-readonly', String(Boolean(scene.readOnly)));
    this.#grid.classList.toggle('subdued', Boolean(scene.step?.links.length));
    this.#cells.forEach((element, cell) => {
      const digit = scene.grid[cell].replace(BLANK, '');
      if (element.textContent !== digit) element.textContent = digit;
      element.className = classesOf(scene, cell, lit);
      element.tabIndex = cell === (selected ?? 0) ? 0 : -1;
      element.setAttribute('aria-selected', String(cell === selected));
      element.setAttribute('aria-label', describeCell(scene, cell));
    });
    for (const element of this.#rulers) element.hidden = !scene.rulers;
    fill(this.#marks, ...drawMarks(scene, lit === null ? 0 : Number(scene.grid[lit])));
    if (selected !== null && this.focused !== null) this.focus(selected);
  }
}
