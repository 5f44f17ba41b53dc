// A puzzle from a picture: reading it, and mending the cells that may be misread.

import { BLANK, enter, gameFrom, gridOf, setGiven } from '../game/game.js';
import { jobEffect, startJob, stopJob } from '../jobs/job.js';
import { bringIntoView, openDialog, openTab, remark, speak } from '../shell/state.js';
import { takeText } from '../source/state.js';
import { change, inTurn } from '../state/store.js';
import { changeGame, isPlaying, openGame, setMode } from '../table/table.js';

/** @import { PictureReading, Point } from '../../engine/types.js' */
/** @import { Game } from '../game/game.js' */
/** @import { Action, Feature, State } from '../state/types.js' */

/**
 * @typedef {object} Picture
 * @property {{file: Blob, reading: PictureReading} | null} shown
 * @property {number[]} doubtful Those that the person has not yet confirmed or mended.
 * @property {number | null} chosen The cell to mend, if it is not the first doubtful one.
 * @property {Point[]} corners Where the person has put them, in shares of the picture.
 * @property {number} visit The game on the table that all this belongs to.
 */

const [NEAR, FAR] = [0.15, 0.85];

/** @type {Omit<Picture, 'visit'>} */
const NONE = {
  shown: null,
  doubtful: [],
  chosen: null,
  corners: [
    { x: NEAR, y: NEAR },
    { x: FAR, y: NEAR },
    { x: FAR, y: FAR },
    { x: NEAR, y: FAR },
  ],
};

/** @type {Action} */
const claimTable = (state) => change('picture', { visit: state.table.visit })(state);

export const closePicture = inTurn(stopJob('picture'), change('picture', NONE));

/** @param {Blob} file */
export const takePicture = (file) =>
  inTurn(takeText(''), closePicture, claimTable, startJob('picture', { file }), openTab('solve'));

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
  const { shown, corners } = state.picture;
  const [x, y] = /** @type {const} */ (['x', 'y']).map(
    (axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length,
  );
  const angle = (/** @type {Point} */ corner) => Math.atan2(corner.y - y, corner.x - x);
  const around = [...corners].sort((a, b) => angle(a) - angle(b));
  return inTurn(
    openDialog(null),
    shown && startJob('picture', { file: shown.file, corners: around }),
  )(state);
}

const readPicture = jobEffect('picture', async ({ file, corners }, { engine, options }) => {
  const reading = await engine.readPicture(file, { ...options, corners });
  const { position, doubtful, side } = reading;
  return inTurn(
    position && openGame(gameFrom(position)),
    change('picture', { shown: { file, reading }, doubtful, chosen: null }),
    reading.corners && change('picture', { corners: reading.corners }),
    claimTable,
    bringIntoView(position ? 'board' : 'picture-card'),
    !position && side === 0 && openDialog('framing'),
  );
});

/** @param {number} chosen */
export const chooseCell = (chosen) => change('picture', { chosen });

/**
 * @param {State} state
 * @returns {number | undefined}
 */
export const cellToMend = ({ picture }) => picture.chosen ?? picture.doubtful.at(0);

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
  /** @type {(old: Game) => Game} */
  const move = (old) =>
    asEntry ? enter(setGiven(old, cell, 0), cell, digit) : setGiven(old, cell, digit);
  const next = move(game);
  if (next.givens === game.givens && next.entries === game.entries) return state;
  return inTurn(changeGame(move), next.givens !== game.givens && setMode('arriving'))(state);
};

/**
 * Says what the cell to mend really holds, which may be what was read, and goes on to the next.
 * @param {number} digit 0 for a blank
 * @returns {Action}
 */
export const mend = (digit) => (state) => {
  const cell = cellToMend(state);
  if (cell === undefined) return state;
  const doubtful = state.picture.doubtful.filter((other) => other !== cell);
  return inTurn(
    put(cell, digit, holdsEntry(state, cell)),
    change('picture', { doubtful, chosen: null }),
    speak({ cell }),
  )(state);
};

/** @type {Action} */
export function switchRole(state) {
  const cell = cellToMend(state);
  if (cell === undefined) return state;
  const digit = Number(gridOf(state.table.game)[cell]) || 0;
  return inTurn(put(cell, digit, !holdsEntry(state, cell)), speak({ cell }))(state);
}

/** @type {Feature} */
export const picture = {
  initial: () => ({ picture: { ...NONE, visit: 0 } }),
  follow(state, before) {
    const { shown, doubtful, visit } = state.picture;
    const startsText =
      state.source.intake !== before.source.intake && 'request' in state.source.intake;
    const lacksGame = !shown?.reading.position;
    if (state.table.visit !== visit || (startsText && lacksGame)) {
      return inTurn(closePicture, claimTable)(state);
    }
    if (doubtful.length === 0 || shown !== before.picture.shown) return state;
    // A doubtful cell that is tapped on the board comes up for mending, and one typed over is mended.
    const tapped = state.hand.selection !== before.hand.selection && state.hand.selection.at(-1);
    const [grid, earlier] = [gridOf(state.table.game), gridOf(before.table.game)];
    const left = doubtful.filter((cell) => grid[cell] === earlier[cell]);
    return inTurn(
      typeof tapped === 'number' && left.includes(tapped) && chooseCell(tapped),
      left.length < doubtful.length && change('picture', { doubtful: left, chosen: null }),
    )(state);
  },
  effects: [readPicture],
  scene: (scene, { picture: { doubtful } }) =>
    doubtful.length > 0 ? { ...scene, flags: { ...scene.flags, doubtful } } : scene,
  receive: ({ files: [file, another] }) =>
    file?.type.startsWith('image/') &&
    inTurn(takePicture(file), another && remark('oneFile', { name: file.name })),
};
