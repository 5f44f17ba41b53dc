import { colourOf } from '../game/colours.js';
import { BLANK, digitOf, digitsUpTo } from '../game/game.js';
import { layoutOf } from '../game/layouts.js';
import { fill, html, setAttributes, svg, whenChanged } from '../shell/dom.js';
import { locale, say } from '../words/words.js';
import { describeCell, flagsOf } from './describe.js';
import { geometryOf } from './geometry.js';
import { gridLines } from './lines.js';
import { drawNotes } from './notes.js';

/** @import { Word } from '../words/words.js' */

/**
 * Everything that the board shows.
 * @typedef {object} Scene
 * @property {string} [rules]
 * @property {number[] | null} [sketch]
 * @property {string} givens
 * @property {string} grid The givens and the other digits.
 * @property {number[]} marks These four are as in a Game.
 * @property {number[]} corners
 * @property {number[]} filled
 * @property {number[]} colours
 * @property {Partial<Record<Word | 'unit', number[]>>} flags Cells by flag. A flag is a class of
 *   its cells, and but for 'unit' also the word that tells a screen reader of it.
 * @property {() => Element[]} [drawing] Takes the place of the notes, and of the selection's tints.
 * @property {'selection' | 'none'} [tints] Unless it says less, a lone cell also tints its peers and
 *   its equal digits.
 * @property {number} [heldDigit] What a tap writes. It is tinted wherever it stands.
 * @property {boolean} [subdued] Whether the large digits stand back.
 * @property {boolean} [readOnly]
 * @property {boolean} [rulers]
 */

/** @typedef {{selected: number[], near: number[], digit: number}} Tints */

/**
 * @param {Scene} scene
 * @param {number[]} selection
 * @param {number[][]} peers
 * @returns {Tints}
 */
function tintsOf({ drawing, tints, heldDigit, grid }, selection, peers) {
  if (drawing || tints === 'none') return { selected: [], near: [], digit: 0 };
  if (heldDigit || tints || selection.length !== 1) {
    return { selected: selection, near: [], digit: heldDigit ?? 0 };
  }
  return { selected: selection, near: peers[selection[0]], digit: digitOf(grid[selection[0]]) };
}

/**
 * @param {Scene} scene
 * @param {number} cell
 * @param {Tints} tints
 */
function classesOf(scene, cell, { selected, near, digit }) {
  const { givens, grid, colours } = scene;
  const colour = colourOf(colours[cell], 0);
  return [
    ...flagsOf(scene, cell),
    givens[cell] !== BLANK && 'given',
    colour > 0 && `coloured colour-${colour}`,
    selected.includes(cell) && 'selected',
    near.includes(cell) && 'near',
    digit > 0 && digitOf(grid[cell]) === digit && 'same',
  ]
    .filter(Boolean)
    .join(' ');
}

/** An ARIA grid with one tab stop. A cell's text is its digit and nothing else. */
export class Board {
  /** @type {HTMLElement[]} */
  cells = [];
  overlay = svg('svg', { 'aria-hidden': 'true' });
  #root;
  #frame;
  #grid = html('div', { role: 'grid', 'aria-multiselectable': 'true' });
  #marks = svg('g', { class: 'marks' });
  #rulers = ['across', 'down'].map((way) =>
    html('div', { class: `ruler ${way}`, 'aria-hidden': 'true' }),
  );
  #onLayout = whenChanged();
  #onScene = whenChanged();

  /** @param {HTMLElement} root */
  constructor(root) {
    // When it is zoomed, the board scrolls in its frame, and the rulers go along.
    const frame = html(
      'div',
      { class: 'frame' },
      html('div', { class: 'plane' }, this.#grid, this.overlay),
    );
    const [across, down] = this.#rulers;
    frame.addEventListener('scroll', () => {
      [across.scrollLeft, down.scrollTop] = [frame.scrollLeft, frame.scrollTop];
    });
    this.#root = fill(root, frame, across, down);
    this.#frame = frame;
  }

  /** @param {number} cell of a zoomed board */
  centreOn(cell) {
    const { offsetLeft, offsetTop, offsetWidth } = this.cells[cell];
    const margin = (this.#frame.clientWidth - offsetWidth) / 2;
    this.#frame.scrollTo(offsetLeft - margin, offsetTop - margin);
  }

  /** @param {number} size */
  #resize(size) {
    const hadFocus = this.#grid.contains(document.activeElement);
    const numbers = digitsUpTo(size);
    const rows = numbers.map(() =>
      numbers.map(() => html('div', { role: 'gridcell', tabindex: -1 })),
    );
    this.cells = rows.flat();
    fill(this.#grid, ...rows.map((cells) => html('div', { role: 'row' }, ...cells)));
    for (const ruler of this.#rulers) {
      fill(ruler, ...numbers.map((number) => html('span', {}, String(number))));
    }
    this.#root.style.setProperty('--cells', String(size));
    if (hadFocus) this.cells[0].focus({ preventScroll: true });
  }

  /**
   * @param {Scene} scene
   * @param {number[]} selection
   */
  draw(scene, selection) {
    const { flags, ...rest } = scene;
    const flagged = Object.entries(flags).filter(([, cells]) => cells.length > 0);
    const outline = JSON.stringify([Object.keys(rest), flagged, selection, locale()]);
    this.#onScene([outline, layoutOf(scene), ...Object.values(rest)], () =>
      this.#paint(scene, selection),
    );
  }

  /**
   * @param {Scene} scene
   * @param {number[]} selection
   */
  #paint(scene, selection) {
    const geometry = geometryOf(scene);
    const { layout, size, digitName } = geometry;
    if (this.cells.length !== size ** 2) this.#resize(size);
    this.#onLayout([layout, scene.sketch], () => {
      this.overlay.setAttribute('viewBox', geometry.viewBox);
      this.overlay.style.setProperty('--note', String(geometry.scale));
      this.#grid.classList.toggle('caged', layout.cages.length > 0);
      this.#grid.classList.toggle('numbered', geometry.hasNumbers);
      fill(this.overlay, gridLines(geometry, scene), this.#marks);
    });
    const tints = tintsOf(scene, selection, layout.peers);
    this.#grid.setAttribute('aria-label', say('board'));
    this.#grid.setAttribute('aria-readonly', String(Boolean(scene.readOnly)));
    this.#grid.classList.toggle('subdued', Boolean(scene.subdued));
    this.cells.forEach((element, cell) => {
      const digit = scene.grid[cell] === BLANK ? '' : digitName(digitOf(scene.grid[cell]));
      if (element.textContent !== digit) element.textContent = digit;
      setAttributes(element, {
        class: classesOf(scene, cell, tints),
        tabindex: cell === (selection.at(-1) ?? 0) ? 0 : -1,
        'aria-selected': String(selection.includes(cell)),
        'aria-label': describeCell(geometry, scene, cell),
        // The second half of a double tap must not take back what the first wrote.
        'data-subject': scene.heldDigit
          ? [digit, scene.marks[cell], scene.corners[cell]].join()
          : '',
      });
    });
    for (const element of this.#rulers) element.hidden = !scene.rulers;
    fill(this.#marks, ...(scene.drawing?.() ?? drawNotes(geometry, scene, tints.digit)));
  }
}
