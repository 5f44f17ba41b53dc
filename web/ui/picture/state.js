// A puzzle from a picture: reading it, and mending the cells that may be misread.

import {
  BLANK,
  CELLS,
  confirmed,
  doubtsOf,
  enter,
  gameFrom,
  gridOf,
  setGiven,
  withDoubts,
} from '../game/game.js';
import { jobEffect, startJob, stopJob } from '../jobs/job.js';
import { bringIntoView, openDialog, openTab, remark, speak } from '../shell/state.js';
import { giveWay } from '../source/state.js';
import { change, inTurn } from '../state/store.js';
import { changeGame, isPlaying, offerPlay, openGame } from '../table/table.js';

/** @import { PictureReading, Point } from '../../engine/types.js' */
/** @import { Action, Feature, State } from '../state/types.js' */

/** @typedef {{file: Blob, reading: PictureReading}} Shot */

/**
 * The cells that may be misread are part of the game, so they are saved and undone with it.
 * @typedef {object} Picture
 * @property {Shot | null} shown The one that the game on the table was read from.
 * @property {Shot | null} refused A later one that gave no puzzle, and so changed nothing.
 * @property {number | null} chosen The cell to mend, if it is not the first doubtful one.
 * @property {Point[]} corners Where the person has put them, in shares of the picture.
 * @property {number} visit The game on the table that all this belongs to.
 */

const [NEAR, FAR] = [0.15, 0.85];

/** @type {Omit<Picture, 'visit'>} */
const NONE = {
  shown: null,
  refused: null,
  chosen: null,
  corners: [
    { x: NEAR, y: NEAR },
    { x: FAR, y: NEAR },
    { x: FAR, y: FAR },
    { x: NEAR, y: FAR },
  ],
};

/**
 * The one whose corners can be placed.
 * @param {Picture} picture
 */
export const latestShot = ({ refused, shown }) => refused ?? shown;

/**
 * Ends the reading of a picture, or takes away the message that it failed.
 * @type {Action}
 */
function dropAttempt(state) {
  const { shown, refused } = state.picture;
  const corners = shown?.reading.corners ?? NONE.corners;
  return inTurn(
    stopJob('picture'),
    refused && change('picture', { refused: null, corners }),
  )(state);
}

/**
 * Closes what came last. With the game's own picture go its doubts, as a move that can be undone.
 * @type {Action}
 */
export function closePicture(state) {
  if (state.jobs.picture || state.picture.refused) return dropAttempt(state);
  return inTurn(
    change('picture', NONE),
    changeGame((game) => confirmed(game, CELLS)),
  )(state);
}

/** @param {Blob} file */
export const takePicture = (file) =>
  inTurn(giveWay, dropAttempt, startJob('picture', { file }), openTab('solve'));

/**
 * @param {number} index
 * @param {Point} to
 * @returns {Action}
 */
export const moveCorner = (index, to) => (state) => {
  const inside = (/** @type {number} */ share) => Math.min(Math.max(share, 0), 1);
  const moved = { x: inside(to.x), y: inside(to.y) };
  const corners = state.picture.corners.map((corner, at) => (at === index ? moved : corner));
  return change('picture', { corners })(state);
};

/**
 * The corners may have been dragged past each other, so they are taken in order around their middle.
 * @type {Action}
 */
export function readWithinCorners(state) {
  const { corners } = state.picture;
  const shot = latestShot(state.picture);
  const [x, y] = /** @type {const} */ (['x', 'y']).map(
    (axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length,
  );
  const angle = (/** @type {Point} */ corner) => Math.atan2(corner.y - y, corner.x - x);
  const around = [...corners].sort((a, b) => angle(a) - angle(b));
  return inTurn(
    openDialog(null),
    shot && startJob('picture', { file: shot.file, corners: around }),
  )(state);
}

const readPicture = jobEffect('picture', async ({ file, corners }, { engine, options }) => {
  const reading = await engine.readPicture(file, { ...options, corners });
  const { position, doubtful, side } = reading;
  const shot = { file, reading };
  const placed = { corners: reading.corners ?? corners ?? NONE.corners };
  if (!position) {
    return inTurn(
      change('picture', { refused: shot, ...placed }),
      bringIntoView('picture-card'),
      side === 0 && openDialog('framing'),
    );
  }
  return inTurn(
    openGame(withDoubts(gameFrom(position), doubtful), { fromPicture: true }),
    (state) =>
      change('picture', { ...NONE, shown: shot, ...placed, visit: state.table.visit })(state),
    bringIntoView('board'),
  );
});

/** @param {number} chosen */
export const chooseCell = (chosen) => change('picture', { chosen });

/**
 * @param {State} state
 * @returns {number | undefined}
 */
export const cellToMend = ({ picture, table }) => picture.chosen ?? doubtsOf(table.game).at(0);

/**
 * A digit where none was read is a given, unless the puzzle is whole and has been played.
 * @param {State} state
 * @param {number} cell
 */
export function holdsEntry(state, cell) {
  const { givens, entries } = state.table.game;
  if (givens[cell] !== BLANK || entries[cell] !== BLANK) return entries[cell] !== BLANK;
  return isPlaying(state) && /\d/.test(entries);
}

/**
 * @param {number} cell
 * @param {number} digit 0 for a blank
 * @param {boolean} asEntry
 * @returns {Action}
 */
const put = (cell, digit, asEntry) => (state) => {
  const { game } = state.table;
  const next = asEntry ? enter(setGiven(game, cell, 0), cell, digit) : setGiven(game, cell, digit);
  return inTurn(
    changeGame(() => next),
    next.givens !== game.givens && offerPlay,
  )(state);
};

/**
 * Says what the cell to mend really holds, which may be what was read, and goes on to the next.
 * @param {number} digit 0 for a blank
 * @returns {Action}
 */
export const mend = (digit) => (state) => {
  const cell = cellToMend(state);
  if (cell === undefined) return state;
  return inTurn(
    put(cell, digit, holdsEntry(state, cell)),
    change('picture', { chosen: null }),
    speak({ cell }),
  )(state);
};

/** @type {Action} */
export function switchRole(state) {
  const cell = cellToMend(state);
  if (cell === undefined) return state;
  const digit = Number(gridOf(state.table.game)[cell]) || 0;
  return inTurn(
    put(cell, digit, !holdsEntry(state, cell)),
    chooseCell(cell),
    speak({ cell }),
  )(state);
}

/** @type {Feature} */
export const picture = {
  initial: () => ({ picture: { ...NONE, visit: 0 } }),
  follow(state, before) {
    const { visit, game } = state.table;
    if (visit !== state.picture.visit) {
      return inTurn(stopJob('picture'), change('picture', { ...NONE, visit }))(state);
    }
    // Of a picture and a text, the later counts.
    if (state.jobs.read && !before.jobs.read) return dropAttempt(state);
    // A doubtful cell that is tapped on the board comes up for mending, and one typed over is mended.
    const tapped = state.hand.selection !== before.hand.selection && state.hand.selection.at(-1);
    if (typeof tapped === 'number' && game.doubtful[tapped]) return chooseCell(tapped)(state);
    const settled = String(game.doubtful) !== String(before.table.game.doubtful);
    const stale = settled && state.picture === before.picture;
    return stale ? change('picture', { chosen: null })(state) : state;
  },
  effects: [readPicture],
  scene(scene, { table }) {
    const doubtful = doubtsOf(table.game);
    return doubtful.length > 0 ? { ...scene, flags: { ...scene.flags, doubtful } } : scene;
  },
  receive: ({ files: [file, another] }) =>
    file?.type.startsWith('image/') &&
    inTurn(takePicture(file), another && remark('oneFile', { name: file.name })),
};
