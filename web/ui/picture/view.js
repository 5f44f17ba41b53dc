// The straightened picture beside the board, and the buttons that mend one of its cells.

import { EngineError } from '../../engine/errors.js';
import { MAX_PICTURE_PIXELS } from '../../engine/limits.js';
import { columnOf, rowOf } from '../board/geometry.js';
import { BLANK, CELLS, DIGITS, doubtsOf, gridOf } from '../game/game.js';
import { failureText, LIMITS } from '../jobs/failure.js';
import {
  bindButtons,
  byId,
  fill,
  html,
  setText,
  show,
  typedById,
  whenChanged,
  whenPressed,
} from '../shell/dom.js';
import { onPickedFiles } from '../shell/intake.js';
import { openDialog } from '../shell/state.js';
import { say } from '../words/words.js';
import {
  cellToMend,
  chooseCell,
  closePicture,
  holdsEntry,
  latestShot,
  mend,
  switchRole,
  takePicture,
} from './state.js';

/** @import { State, View } from '../state/types.js' */

/** @param {unknown} error */
function failureOf(error) {
  const code = error instanceof EngineError && error.code;
  if (code === 'unreadable') return say('pictureDamaged');
  if (code !== 'too-large') return failureText(error);
  return say('pictureTooLarge', { ...LIMITS, millions: MAX_PICTURE_PIXELS / 1e6 });
}

/**
 * @param {State} state
 * @returns {[text: string, isError?: boolean]}
 */
function statusOf({ jobs, picture: { shown, refused }, table }) {
  const job = jobs.picture;
  if (job?.status === 'running') return [say('pictureReading')];
  if (job?.status === 'failed') return [failureOf(job.error), true];
  if (refused) {
    const { side } = refused.reading;
    return [side > 0 ? say('pictureOtherSize', { side }) : say('pictureNoGrid'), true];
  }
  const { length: n } = doubtsOf(table.game);
  return [n > 0 ? say('pictureDoubts', { n }) : shown ? say('pictureRead') : ''];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ImageData} pixels
 * @param {number} [cell] the only one to show
 */
function paint(canvas, pixels, cell) {
  const side = cell === undefined ? pixels.width : pixels.width / 9;
  canvas.width = canvas.height = side;
  const [x, y] = [columnOf(cell ?? 0), rowOf(cell ?? 0)];
  canvas.getContext('2d')?.putImageData(pixels, -x * side, -y * side);
}

/**
 * @param {State} state
 * @param {number} cell
 * @param {HTMLElement[]} buttons by digit, from 0 for a blank
 */
function drawMender(state, cell, buttons) {
  const held = gridOf(state.table.game)[cell];
  setText(
    'mend-question',
    say('mendQuestion', { row: rowOf(cell) + 1, column: columnOf(cell) + 1 }),
  );
  buttons.forEach((button, digit) => {
    button.setAttribute('aria-pressed', String(held === String(digit || BLANK)));
  });
  byId('mender').dataset.subject = String(cell);
  buttons[0].textContent = say('mendBlank');
  show('mend-role', held !== BLANK);
  setText('mend-role', say(holdsEntry(state, cell) ? 'mendToGiven' : 'mendToEntry'));
}

/** @type {View} */
export function pictureView({ dispatch }) {
  const straightened = typedById('straightened', HTMLCanvasElement);
  const closeUp = typedById('mend-close-up', HTMLCanvasElement);
  const spots = CELLS.map((cell) => whenPressed(html('i'), () => dispatch(chooseCell(cell))));
  const buttons = [0, ...DIGITS].map((digit) =>
    whenPressed(html('button', { class: 'soft' }, String(digit)), () => dispatch(mend(digit))),
  );
  fill(byId('picture-cells'), ...spots);
  fill(byId('mend-digits'), ...buttons.slice(1), buttons[0]);
  bindButtons({
    'picture-close': () => dispatch(closePicture),
    'picture-frame': () => dispatch(openDialog('framing')),
    'mend-role': () => dispatch(switchRole),
  });
  onPickedFiles('camera', ([file]) => dispatch(takePicture(file)));
  const [onPixels, onCloseUp, onNews] = [whenChanged(), whenChanged(), whenChanged()];

  return (state) => {
    const { picture, jobs, table, shell } = state;
    onNews([picture, jobs.picture, table.game, table.mode, shell.language], () => {
      const [status, isError] = statusOf(state);
      const pixels = picture.shown?.reading.straightened;
      const cell = cellToMend(state);
      show('picture-card', status);
      setText('picture-status', status);
      byId('picture-status').classList.toggle('error', Boolean(isError));
      show('picture-frame', latestShot(picture));
      show('picture-grid', pixels);
      show('mender', cell !== undefined);
      show('mend-close-up', pixels);
      if (cell !== undefined) drawMender(state, cell, buttons);
      if (!pixels) return;
      onPixels([pixels], () => paint(straightened, pixels));
      spots.forEach((spot, at) => {
        spot.classList.toggle('doubtful', table.game.doubtful[at] === 1);
        spot.classList.toggle('chosen', at === cell);
      });
      if (cell !== undefined) onCloseUp([pixels, cell], () => paint(closeUp, pixels, cell));
    });
  };
}
