// A puzzle from a picture: reading it, and choosing among its grids.

import { CELLS, confirmed, doubtsOf, gameFrom, withDoubts } from '../game/game.js';
import { jobEffect, startJob, stopJob } from '../jobs/job.js';
import { bringIntoView, openDialog, openTab } from '../shell/state.js';
import { giveWay } from '../source/state.js';
import { change, inTurn } from '../state/store.js';
import { savedGame } from '../table/shelf.js';
import { changeGame, openGame, resumeGame } from '../table/table.js';
import { checkBeforeBlaming, chooseCell, noteChecks, shownGrid } from './mending.js';

/** @import { PictureReading, Point } from '../../engine/types.js' */
/** @import { Action, Feature } from '../state/types.js' */

/**
 * @typedef {object} Shot
 * @property {Blob} file
 * @property {PictureReading} reading
 * @property {number} index Of the grid that is on the table.
 * @property {Record<number, string | null>} games The saved game of each grid that was left.
 */

/**
 * The cells that may be misread are part of the game, so they are saved and undone with it.
 * @typedef {object} Picture
 * @property {Shot | null} shown The one that the game on the table was read from.
 * @property {Shot | null} refused A later one that gave no puzzle, and so changed nothing.
 * @property {number | null} chosen The cell to mend, if it is not the first doubtful one.
 * @property {number | null} switched That cell, if its digits are to mean notes rather than its one
 *   digit, or the reverse.
 * @property {number[]} checked The cells that the person has compared with the picture.
 * @property {Point[]} corners Where the person has put them, in shares of the picture.
 * @property {number} visit The game on the table that all this belongs to.
 */

const [NEAR, FAR] = [0.15, 0.85];

/** @type {Omit<Picture, 'visit'>} */
const NONE = {
  shown: null,
  refused: null,
  chosen: null,
  switched: null,
  checked: [],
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
  const { refused } = state.picture;
  const corners = shownGrid(state.picture)?.corners ?? NONE.corners;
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

/** @param {Shot} shot */
function openGrid(shot) {
  const { position, doubtful, corners } = shot.reading.grids[shot.index];
  const id = shot.games[shot.index];
  const fresh = openGame(withDoubts(gameFrom(position), doubtful), { fromPicture: true });
  return inTurn(
    (state) => (id && savedGame(state, id) ? resumeGame(id) : fresh)(state),
    (state) =>
      change('picture', { ...NONE, shown: shot, corners, visit: state.table.visit })(state),
  );
}

/**
 * @param {number} index among the picture's grids
 * @returns {Action}
 */
export const chooseGrid = (index) => (state) => {
  const { shown } = state.picture;
  if (!shown || index === shown.index) return state;
  const games = { ...shown.games, [shown.index]: state.table.id };
  return inTurn(stopJob('picture'), openGrid({ ...shown, index, games }))(state);
};

const readPicture = jobEffect('picture', async ({ file, corners }, { engine, options }) => {
  const reading = await engine.readPicture(file, { ...options, corners });
  const shot = { file, reading, index: reading.largest, games: {} };
  if (reading.grids.length > 0) return inTurn(openGrid(shot), bringIntoView('board'));
  return inTurn(
    change('picture', { refused: shot, corners: corners ?? NONE.corners }),
    bringIntoView('picture-card'),
    reading.side === 0 && reading.killers === 0 && openDialog('framing'),
  );
});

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
    if (state.coach.lesson !== before.coach.lesson) return checkBeforeBlaming(state);
    // A doubtful cell that is tapped on the board comes up for mending, and one typed over is mended.
    const tapped = state.hand.selection !== before.hand.selection && state.hand.selection.at(-1);
    if (typeof tapped === 'number' && game.doubtful[tapped]) return chooseCell(tapped)(state);
    return visit === before.table.visit ? noteChecks(state, before) : state;
  },
  effects: [readPicture],
  scene(scene, { table }) {
    const doubtful = doubtsOf(table.game);
    return doubtful.length > 0 ? { ...scene, flags: { ...scene.flags, doubtful } } : scene;
  },
};
