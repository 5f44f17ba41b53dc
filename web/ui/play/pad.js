// The digits, and the tools beside them. No button moves while a game is played.

import { geometryOf } from '../board/geometry.js';
import { askFor, coversBoard } from '../coach/state.js';
import { COLOURS } from '../game/colours.js';
import { bitOf, BLANK, digitsUpTo, gridOf, isSymbolOf, symbolOf } from '../game/game.js';
import { eraseOutline } from '../rules/drawing.js';
import {
  bindButtons,
  byId,
  enable,
  fill,
  html,
  setText,
  show,
  whenChanged,
  whenPressed,
} from '../shell/dom.js';
import { isPlaying } from '../table/table.js';
import { isFinished, isProper } from '../verdict/analysis.js';
import { say } from '../words/words.js';
import {
  aimAt,
  isOutlining,
  isUnderHand,
  takePen,
  takesDigits,
  toggleSeveral,
  toggleZoom,
} from './hand.js';
import * as moves from './moves.js';

/** @import { Action, State, View } from '../state/types.js' */
/** @import { Word } from '../words/words.js' */

const PENS = /** @type {const} */ (['entries', 'corners', 'marks', 'colours']);

/** A larger board has its digits in rows, and can be zoomed. */
const MOST_IN_A_ROW = 9;

/**
 * @param {number} digit
 * @returns {Action}
 */
const pressDigit = (digit) => (state) =>
  (takesDigits(state) ? aimAt : moves.typeDigit)(digit)(state);

/**
 * @param {Element} key
 * @param {number} digit
 * @param {State} state
 */
function drawDigit(key, digit, state) {
  const { game } = state.table;
  const grid = gridOf(game);
  const size = Math.sqrt(grid.length);
  const left = Math.max(size - (grid.split(symbolOf(digit)).length - 1), 0);
  const playing = isPlaying(state);
  key.setAttribute('data-left', playing && left > 0 ? String(left) : '');
  key.setAttribute('title', playing ? say('digitsLeft', { n: left }) : '');
  key.classList.toggle('spent', playing && left === 0);
  // Where notes are too small to read, the pad repeats those of the selected cell.
  const [cell] =
    state.hand.selection.length === 1 && size > MOST_IN_A_ROW ? state.hand.selection : [];
  const notes = grid[cell] === BLANK ? game.marks[cell] | game.corners[cell] : 0;
  key.classList.toggle('noted', (notes & bitOf(digit)) !== 0);
  if (takesDigits(state)) key.setAttribute('aria-pressed', String(state.hand.aim === digit));
  else key.removeAttribute('aria-pressed');
}

/** @type {View} */
export function padView(page) {
  const { dispatch } = page;
  const digits = byId('digits');
  /** @param {import('../board/geometry.js').Geometry} geometry */
  function layDigits({ size, digitName }) {
    // Tab passes over the digits, which a keyboard has itself.
    const keys = digitsUpTo(size).map((digit) => {
      const key = html(
        'button',
        { 'aria-label': digitName(digit), tabindex: -1 },
        digitName(digit),
      );
      return whenPressed(key, () => dispatch(pressDigit(digit)));
    });
    const rows = Math.ceil(size / MOST_IN_A_ROW);
    fill(digits, ...keys).style.setProperty('--keys', String(Math.ceil(size / rows)));
    document.documentElement.classList.toggle('large-board', rows > 1);
  }
  const onDigits = whenChanged();
  const swatches = COLOURS.map((colour) => {
    const label = /** @type {Word} */ (`colour${colour}`);
    const attributes = { class: `colour-${colour}`, 'data-label': label, 'aria-label': say(label) };
    return whenPressed(html('button', attributes), () => dispatch(moves.paint(colour)));
  });
  fill(byId('swatches'), ...swatches);
  // A click on the pad leaves the focus on the board, where the next key press belongs.
  byId('pad').addEventListener('mousedown', (event) => event.preventDefault());
  for (const pen of PENS) whenPressed(byId(`${pen}-pen`), () => dispatch(takePen(pen)));
  bindButtons({
    undo: () => dispatch(moves.retrace('undo')),
    redo: () => dispatch(moves.retrace('redo')),
    erase: () => dispatch(isOutlining(page.state) ? eraseOutline : moves.erase),
    skip: () => dispatch(moves.skip),
    several: () => dispatch(toggleSeveral),
    zoom: () => dispatch(toggleZoom),
    'fill-marks': () => dispatch(moves.fillNotes),
    verify: () => dispatch(askFor('check')),
  });

  return (state) => {
    const { table, hand } = state;
    const [playing, finished] = [isPlaying(state), isFinished(state)];
    const geometry = geometryOf(table.game);
    onDigits([geometry.size, geometry.hasNumbers], () => layDigits(geometry));
    const outlining = isOutlining(state);
    show('digits', !outlining);
    show('zoom', geometry.size > MOST_IN_A_ROW || (playing && geometry.layout.cages.length > 0));
    byId('zoom').setAttribute('aria-pressed', String(hand.zoomed));
    show('pad', isUnderHand(state) && !coversBoard(state));
    for (const id of ['fill-marks', 'verify']) show(id, playing);
    for (const id of ['pens', 'keys']) show(id, playing && !finished);
    // A letter that is one of the board's digits is no shortcut.
    show('keys-large', isSymbolOf(table.game, 'a'));
    show('keys-fill', !isSymbolOf(table.game, 'f'));
    setText('keys-pens', isSymbolOf(table.game, 'c') ? 'Z, X, -, V' : 'Z, X, C, V');
    show('tools', !finished);
    show('skip', !playing && !outlining);
    const advice = isProper(state) ? 'editingProper' : 'editingGivens';
    setText('pad-givens', table.mode === 'edit' && !outlining ? say(advice) : '');
    show('palette', playing && hand.pen === 'colours' && !finished);
    setText(
      'palette-title',
      say(hand.aim ? 'colourNotes' : 'colourCells', { digit: geometry.digitName(hand.aim) }),
    );
    enable('undo', table.past.length > 0);
    enable('redo', table.future.length > 0);
    for (const pen of PENS)
      byId(`${pen}-pen`).setAttribute('aria-pressed', String(pen === hand.pen));
    byId('several').setAttribute('aria-pressed', String(hand.several));
    digits.dataset.pen = playing ? hand.pen : 'givens';
    [...digits.children].forEach((key, index) => drawDigit(key, index + 1, state));
  };
}
