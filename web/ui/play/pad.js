// The digits, and the tools beside them. No button moves while a game is played.

import { askFor, coversBoard } from '../coach/state.js';
import { COLOURS, DIGITS, gridOf } from '../game/game.js';
import { bindButtons, byId, enable, fill, html, setText, show, whenPressed } from '../shell/dom.js';
import { isPlaying } from '../table/table.js';
import { isFinished, isProper } from '../verdict/analysis.js';
import { say } from '../words/words.js';
import * as moves from './moves.js';

/** @import { Action, State, View } from '../state/types.js' */
/** @import { Word } from '../words/words.js' */

const PENS = /** @type {const} */ (['entries', 'corners', 'marks', 'colours']);

/** @param {State} state */
const isColouring = (state) => isPlaying(state) && state.hand.pen === 'colours';

/**
 * @param {number} digit
 * @returns {Action}
 */
const pressDigit = (digit) => (state) =>
  (isColouring(state) ? moves.aimAt : moves.typeDigit)(digit)(state);

/**
 * @param {HTMLElement} key
 * @param {number} digit
 * @param {State} state
 */
function drawDigit(key, digit, state) {
  const used = gridOf(state.table.game).split(String(digit)).length - 1;
  const left = Math.max(DIGITS.length - used, 0);
  const playing = isPlaying(state);
  key.dataset.left = playing && left > 0 ? String(left) : '';
  key.title = playing ? say('digitsLeft', { n: left }) : '';
  key.classList.toggle('spent', playing && left === 0);
  if (isColouring(state)) key.setAttribute('aria-pressed', String(state.hand.aim === digit));
  else key.removeAttribute('aria-pressed');
}

/** @type {View} */
export function padView({ dispatch }) {
  // Tab passes over the digits, which a keyboard has itself.
  const keys = DIGITS.map((digit) => {
    const key = html('button', { 'aria-label': digit, tabindex: -1 }, String(digit));
    return whenPressed(key, () => dispatch(pressDigit(digit)));
  });
  const swatches = COLOURS.map((colour) => {
    const label = /** @type {Word} */ (`colour${colour}`);
    const attributes = { class: `colour-${colour}`, 'data-label': label, 'aria-label': say(label) };
    return whenPressed(html('button', attributes), () => dispatch(moves.paint(colour)));
  });
  fill(byId('digits'), ...keys);
  fill(byId('swatches'), ...swatches);
  // A click on the pad leaves the focus on the board, where the next key press belongs.
  byId('pad').addEventListener('mousedown', (event) => event.preventDefault());
  for (const pen of PENS) whenPressed(byId(`${pen}-pen`), () => dispatch(moves.takePen(pen)));
  bindButtons({
    undo: () => dispatch(moves.retrace('undo')),
    redo: () => dispatch(moves.retrace('redo')),
    erase: () => dispatch(moves.erase),
    skip: () => dispatch(moves.skip),
    several: () => dispatch(moves.toggleSeveral),
    'fill-marks': () => dispatch(moves.fillNotes),
    verify: () => dispatch(askFor('check')),
  });

  return (state) => {
    const { table, hand } = state;
    const [playing, finished] = [isPlaying(state), isFinished(state)];
    show('pad', moves.isUnderHand(state) && !coversBoard(state));
    for (const id of ['fill-marks', 'verify']) show(id, playing);
    for (const id of ['pens', 'keys']) show(id, playing && !finished);
    show('tools', !finished);
    show('skip', !playing);
    const advice = isProper(state) ? 'editingProper' : 'editingGivens';
    setText('pad-givens', table.mode === 'edit' ? say(advice) : '');
    show('palette', isColouring(state) && !finished);
    setText('palette-title', say(hand.aim ? 'colourNotes' : 'colourCells', { digit: hand.aim }));
    enable('undo', table.past.length > 0);
    enable('redo', table.future.length > 0);
    for (const pen of PENS)
      byId(`${pen}-pen`).setAttribute('aria-pressed', String(pen === hand.pen));
    byId('several').setAttribute('aria-pressed', String(hand.several));
    byId('digits').dataset.pen = playing ? hand.pen : 'givens';
    keys.forEach((key, index) => drawDigit(key, DIGITS[index], state));
  };
}
