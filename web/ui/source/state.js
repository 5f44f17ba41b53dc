// Where puzzles come from: the paste box, a file or a link, through the engine's reader.

import { isBrowsing, leaveIdleText, openBatch, runTask } from '../batch/state.js';
import { askFor, closeLesson } from '../coach/state.js';
import { hasProgress, isEmpty, puzzleKey, sameBoard } from '../game/game.js';
import { linkedGame, linkedText, linkIn } from '../game/link.js';
import { jobEffect, runningRequest, startJob, stopJob } from '../jobs/job.js';
import { bringIntoView, openTab, remark, retry } from '../shell/state.js';
import { change, inTurn, pause } from '../state/store.js';
import { isUnfinished, savedGame, unjudgedGrids } from '../table/shelf.js';
import { clearBoard, openGame, resumeGame } from '../table/table.js';
import { say } from '../words/words.js';
import { onlyGameIn } from './single.js';

/** @import { Reading } from '../../engine/types.js' */
/** @import { Game } from '../game/game.js' */
/** @import { Action, Effect, Feature, State } from '../state/types.js' */

const TYPING_PAUSE_MILLISECONDS = 350;
/** A text box that holds more than this makes the page slow, so such a paste is taken as a file. */
export const LONGEST_TEXT = 100_000;
/** In characters. A puzzle that lost up to a row in the copying is still meant as a new one. */
const SHORTEST_PUZZLE = 72;

/**
 * @typedef {object} Request
 * @property {string | File} input
 * @property {string} [link] The address after its "#", if the input is from there.
 * @property {boolean} [typed] Whether more may be on its way.
 * @property {boolean} [solve] Whether Solve was pressed before it had been read.
 */

/**
 * 'starting' waits to go on with the latest game. 'lacking' is Solve with no puzzle. 'unread' is
 * being read, or that failed.
 * @typedef {{phase: 'starting' | 'idle' | 'lacking'} | {phase: 'unread', request: Request}
 *   | {phase: 'read' | 'refused', request: Request, reading: Reading}} Intake
 */

/**
 * @typedef {object} Source
 * @property {string} text In the box.
 * @property {boolean} opensLine Whether the last thing typed there was Enter.
 * @property {Intake} intake
 * @property {Game | null} brought What the box put on the board.
 * @property {number} visit The game on the table that all this belongs to.
 */

/** @type {Source} */
const IDLE = { text: '', opensLine: false, intake: { phase: 'idle' }, brought: null, visit: 0 };

/** @param {Request} request */
const read = (request) =>
  inTurn(
    change('source', { intake: { phase: 'unread', request } }),
    startJob('read', request),
    closeLesson,
    openTab('solve'),
    retry,
  );

/**
 * Does `action`, which may open a game, on the source's behalf.
 * @param {Action} action
 */
const owned = (action) =>
  inTurn(action, (state) => change('source', { visit: state.table.visit })(state));

/**
 * The board must not go on showing a puzzle that the box no longer holds, unless it is in play.
 * @type {Action}
 */
function withdraw(state) {
  const { game } = state.table;
  const stale = state.source.brought && !hasProgress(game);
  return inTurn(
    change('source', { brought: null }),
    stale && owned(clearBoard),
    leaveIdleText,
  )(state);
}

/**
 * @param {string} text all that the box now holds
 * @param {{typed?: boolean, opensLine?: boolean}} [how]
 */
export function takeText(text, { typed = false, opensLine = false } = {}) {
  const link = linkIn(text);
  if (link)
    return inTurn(change('source', { text }), read({ input: linkedText(link) ?? '', link }));
  const emptied = inTurn(stopJob('read'), change('source', { intake: IDLE.intake }), withdraw);
  return inTurn(
    change('source', { text, opensLine }),
    text.trim() ? read({ input: text, typed }) : emptied,
  );
}

/** @param {File} file */
export const takeFile = (file) => read({ input: file });

/**
 * @param {string} hash the address after its "#"
 * @param {string | null} id of the saved game that this place in the browser's history showed
 * @returns {Action}
 */
export const followLink = (hash, id) => (state) => {
  const input = linkedText(hash);
  if (id !== null && savedGame(state, id)) return resumeGame(id, 'replace')(state);
  if (input) return inTurn(change('source', { text: '' }), read({ input, link: hash }))(state);
  if (state.table.visit > 0) return clearBoard(state);
  return change('source', { intake: { phase: 'starting' } })(state);
};

/**
 * Whether a paste is a new puzzle that takes the place of the box's text. It is added only on a
 * line that the person has just opened for it.
 * @param {State} state
 * @param {string} pasted
 */
export const replacesText = ({ source }, pasted) =>
  pasted.length >= SHORTEST_PUZZLE && !source.opensLine && !/^\r?\n/.test(pasted);

/** @type {Action} */
export function solve(state) {
  const { intake } = state.source;
  if (intake.phase === 'unread') {
    return read({ ...intake.request, typed: false, solve: true })(state);
  }
  if (intake.phase === 'refused') return bringIntoView('paste-problems')(state);
  if (isBrowsing(state)) return runTask('solve')(state);
  if (intake.phase === 'read' || !isEmpty(state.table.game)) {
    return inTurn(askFor('solutions'), bringIntoView('board'))(state);
  }
  return inTurn(
    change('source', { intake: { phase: 'lacking' } }),
    bringIntoView('paste-problems'),
  )(state);
}

/**
 * A broken link leaves nothing of the puzzle before, and its text goes to the box to be mended.
 * @param {Request} request
 * @param {Reading} reading
 */
const refuse = (request, reading) =>
  inTurn(
    request.link ? owned(clearBoard) : withdraw,
    Boolean(request.link) && change('table', { address: 'keep' }),
    Boolean(request.link) && change('source', { text: String(request.input) }),
    change('source', { intake: { phase: 'refused', request, reading } }),
    bringIntoView('paste-problems'),
  );

/**
 * @param {string} link
 * @param {Game} start
 */
function openLink(link, start) {
  const found = linkedGame(link, start);
  return inTurn(
    openGame(found?.game ?? start, { address: 'replace', seconds: found?.seconds }),
    !found && change('table', { notice: 'linkDamaged' }),
  );
}

/**
 * @param {Request} request
 * @param {Reading} reading
 * @returns {Action}
 */
const accept = (request, reading) => (state) => {
  const { input, link } = request;
  const game = onlyGameIn(reading, input);
  const inBox = input === state.source.text;
  const { brought } = state.source;
  // Typing that leaves the puzzle as it was, such as Enter, leaves the game alone too.
  const same = request.typed && game && brought && sameBoard(game, brought);
  const open = !game ? openBatch(input, reading) : link ? openLink(link, game) : openGame(game);
  return inTurn(
    game && leaveIdleText,
    !same && owned(inTurn(open, bringIntoView('board'))),
    change('source', { intake: { phase: 'read', request, reading } }),
    change('source', inBox ? { brought: game } : { brought: null, text: '' }),
    request.solve && solve,
  )(state);
};

const readInput = jobEffect('read', async (/** @type {Request} */ request, { engine, options }) => {
  if (request.typed) await pause(TYPING_PAUSE_MILLISECONDS, options.signal);
  const reading = await engine.read(request.input, options);
  return (reading.total > 0 ? accept : refuse)(request, reading);
});

/** @type {Effect} */
const reword = {
  when: ({ shell }) => [shell.language],
  run({ source: { intake } }, { engine, options }) {
    if (!('reading' in intake) || intake.reading.diagnostics.length === 0) return undefined;
    return engine.read(intake.request.input, options).then((reading) => (state) => {
      const current = state.source.intake === intake;
      return current ? change('source', { intake: { ...intake, reading } })(state) : state;
    });
  },
};

/** @type {Effect} */
const goOnWithLatestGame = {
  when: (state) => state.source.intake.phase === 'starting' && [unjudgedGrids(state).length > 0],
  run: () => (state) => {
    if (state.source.intake.phase !== 'starting' || unjudgedGrids(state).length > 0) return state;
    const latest = state.shelf.games.find((saved) => isUnfinished(state, saved));
    return inTurn(
      change('source', { intake: IDLE.intake }),
      latest && isEmpty(state.table.game) && resumeGame(latest.id, 'replace'),
    )(state);
  },
};

/**
 * Once the person has changed the givens, it is the board that they mean, and the box says so.
 * @type {Action}
 */
function followEdit(state) {
  const { game } = state.table;
  if (isBrowsing(state) || runningRequest(state, 'read')) return state;
  const mirrored = state.source.brought && !game.candidates;
  return change('source', {
    intake: IDLE.intake,
    ...(mirrored && { text: game.givens, brought: game }),
  })(state);
}

/** @type {Feature} */
export const source = {
  initial: () => ({ source: IDLE }),
  follow(state, before) {
    const { visit, game } = state.table;
    if (visit !== state.source.visit) {
      const kept = isBrowsing(state) && state.batch.input === state.source.text;
      return inTurn(
        change('source', { ...(!kept && IDLE), visit }),
        !kept && stopJob('read'),
      )(state);
    }
    const edited = visit === before.table.visit && puzzleKey(game) !== puzzleKey(before.table.game);
    return edited ? followEdit(state) : state;
  },
  effects: [readInput, reword, goOnWithLatestGame],
  receive({ text, files: [file, another] }) {
    if (text.length > LONGEST_TEXT) return takeFile(new File([text], say('pastedText')));
    if (text) return takeText(text);
    return inTurn(takeFile(file), another && remark('oneFile', { name: file.name }));
  },
};
