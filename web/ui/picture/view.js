// The straightened picture beside the board, and the buttons that mend one of its cells.

import { EngineError } from '../../engine/errors.js';
import { MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE } from '../../engine/limits.js';
import { UndecodableError } from '../../engine/picture.js';
import { columnOf, rowOf } from '../board/geometry.js';
import { bitOf, BLANK, CELLS, DIGITS, doubtsOf, gridOf } from '../game/game.js';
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
  holdsEntry,
  mend,
  mendsNotes,
  notesIn,
  shownGrid,
  switchNotes,
  switchRole,
} from './mending.js';
import { chooseGrid, closePicture, latestShot, takePicture } from './state.js';

/** @import { Page, State, View } from '../state/types.js' */

/** @param {unknown} error */
function failureOf(error) {
  if (error instanceof UndecodableError) {
    const { kind } = error;
    if (kind === 'PDF') return say('picturePdf');
    return ['', 'PNG', 'JPEG'].includes(kind)
      ? say('pictureDamaged')
      : say('pictureKind', { kind });
  }
  if (!(error instanceof EngineError) || error.code !== 'too-large') return failureText(error);
  const millions = MAX_PICTURE_PIXELS / 1e6;
  return say('pictureTooLarge', { ...LIMITS, millions, side: MAX_PICTURE_SIDE });
}

/**
 * @param {State} state
 * @returns {[text: string, isError?: boolean]}
 */
function statusOf({ jobs, picture, table }) {
  const { shown, refused } = picture;
  const job = jobs.picture;
  if (job?.status === 'running') return [say('pictureReading')];
  if (job?.status === 'failed') return [failureOf(job.error), true];
  if (refused) {
    const { side, killers } = refused.reading;
    if (killers > 0) return [say('pictureKiller'), true];
    return [side > 0 ? say('pictureOtherSize', { side }) : say('pictureNoGrid'), true];
  }
  const { length: n } = doubtsOf(table.game);
  const { grids = [], killers = 0, unclear = 0 } = shown?.reading ?? {};
  const sentences = [
    killers > 0 && say('pictureKillersLeft', { n: killers }),
    unclear > 0 && say('pictureUnclearLeft', { n: unclear }),
    shownGrid(picture)?.hidden.some((cell) => table.game.doubtful[cell]) && say('pictureCutOff'),
    n > 0 ? say('pictureDoubts', { n }) : shown && say('pictureRead'),
    grids.length > 1 && say('pictureGrids', { n: grids.length }),
  ];
  return [sentences.filter(Boolean).join(' ').replaceAll('。 ', '。')];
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
  const { game } = state.table;
  const [held, asNotes] = [gridOf(game)[cell], mendsNotes(state, cell)];
  const place = { row: rowOf(cell) + 1, column: columnOf(cell) + 1 };
  setText('mend-question', say(asNotes ? 'mendNotesQuestion' : 'mendQuestion', place));
  buttons.forEach((button, digit) => {
    const isNoted = digit > 0 && (notesIn(game, cell) & bitOf(digit)) > 0;
    button.setAttribute(
      'aria-pressed',
      String(asNotes ? isNoted : held === String(digit || BLANK)),
    );
  });
  byId('mender').dataset.subject = String([cell, asNotes]);
  byId('mend-notes').setAttribute('aria-pressed', String(asNotes));
  buttons[0].textContent = say(asNotes ? 'mendDone' : 'mendBlank');
  show('mend-role', held !== BLANK);
  setText('mend-role', say(holdsEntry(state, cell) ? 'mendToGiven' : 'mendToEntry'));
}

/**
 * A button for each grid, if there are several.
 * @param {Page['dispatch']} dispatch
 */
function choicesView(dispatch) {
  const onReading = whenChanged();
  const choices = byId('picture-choices');
  return (/** @type {State} */ { picture: { shown } }) => {
    const grids = shown && shown.reading.grids.length > 1 ? shown.reading.grids : [];
    onReading([shown?.reading], () => {
      const buttons = grids.map((_, index) =>
        whenPressed(html('button', { class: 'soft' }, String(index + 1)), () =>
          dispatch(chooseGrid(index)),
        ),
      );
      fill(choices, ...buttons).hidden = buttons.length === 0;
    });
    [...choices.children].forEach((button, index) => {
      button.setAttribute('aria-label', say('pictureChoice', { n: index + 1 }));
      button.setAttribute('aria-pressed', String(index === shown?.index));
    });
  };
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
    'mend-notes': () => dispatch(switchNotes),
  });
  onPickedFiles('camera', ([file]) => dispatch(takePicture(file)));
  const drawChoices = choicesView(dispatch);
  const [onPixels, onCloseUp, onNews] = [whenChanged(), whenChanged(), whenChanged()];

  return (state) => {
    const { picture, jobs, table, shell } = state;
    onNews([picture, jobs.picture, table.game, table.mode, shell.language], () => {
      const [status, isError] = statusOf(state);
      const pixels = shownGrid(picture)?.straightened;
      const cell = cellToMend(state);
      show('picture-card', status);
      drawChoices(state);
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
