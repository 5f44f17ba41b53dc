// Where puzzles come from: the paste box, a file or a link, through the engine's reader.
// Nothing that was there is touched until a puzzle has been read.

import { isBrowsing } from '../batch/browsing.js';
import { mendOf } from '../batch/mends.js';
import { continuesBatch, holdsWork, leaveIdleText, openBatch } from '../batch/state.js';
import { runTask } from '../batch/tasks.js';
import { askFor, closeLesson } from '../coach/state.js';
import { isEmpty, puzzleKey, sameBoard, withRulesText } from '../game/game.js';
import { linkedGame, linkedText, linkIn } from '../game/link.js';
import { jobEffect, runningRequest, startJob, stopJob } from '../jobs/job.js';
import { bringIntoView, openDialog, openTab, remark, retry } from '../shell/state.js';
import { change, inTurn, pauseForTyping } from '../state/store.js';
import { isUnfinished, savedGame, unjudgedGrids } from '../table/shelf.js';
import { EMPTY_TABLE, endTyping, openGame, resumeGame } from '../table/table.js';
import { say } from '../words/words.js';
import { LONGEST_TEXT, readAndQuote } from './lines.js';
import { onlyGameIn } from './single.js';

/** @import { Game } from '../game/game.js' */
/** @import { Action, Effect, Feature, State } from '../state/types.js' */
/** @import { Entry } from '../table/table.js' */
/** @import { QuotedReading as Reading } from './lines.js' */

/** In characters. A puzzle that lost up to a row in the copying is still meant as a new one. */
const SHORTEST_PUZZLE = 72;
/** Smaller boards are written shorter. After a whole puzzle, more than a row of nine is a new one. */
const SHORTEST_SMALL_PUZZLE = 10;

/**
 * @typedef {object} Request
 * @property {string | File} input
 * @property {string} [link] The address after its "#", if the input is from there.
 * @property {boolean} [followed] Whether the browser has gone to that address already.
 * @property {boolean} [typed] Whether more may be on its way.
 * @property {boolean} [solve] Whether Solve was pressed before it had been read.
 */

/** @typedef {{request: Request, reading: Reading}} Outcome */

/**
 * 'starting' waits to go on with the latest game. 'lacking' is Solve with no puzzle. 'unread' is
 * being read, or that failed.
 * @typedef {{phase: 'starting' | 'idle' | 'lacking'} | {phase: 'unread', request: Request}
 *   | {phase: 'read' | 'refused'} & Outcome} Intake
 */

/**
 * @typedef {object} Source
 * @property {string} text In the box.
 * @property {boolean} opensLine Whether the last thing typed there was Enter.
 * @property {Intake} intake A file comes here only once it has given a puzzle.
 * @property {Outcome | null} refusedFile
 * @property {Game | null} brought What the box put on the board.
 * @property {boolean} mirrors Whether the box holds that and nothing else, and so can follow it.
 * @property {number} visit The game on the table that all this belongs to.
 */

/** @type {Source} */
const IDLE = {
  text: '',
  opensLine: false,
  intake: { phase: 'idle' },
  refusedFile: null,
  brought: null,
  mirrors: false,
  visit: 0,
};

/** Something newer has arrived, which a text or a file that is still being read must not displace. */
export const giveWay = inTurn(stopJob('read'), change('source', { refusedFile: null }));

/** @param {Request} request */
const read = (request) =>
  inTurn(
    giveWay,
    typeof request.input === 'string' &&
      inTurn(
        change('source', { intake: { phase: 'unread', request }, mirrors: false }),
        closeLesson,
      ),
    startJob('read', request),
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
 * @param {string} text all that the box now holds
 * @param {{typed?: boolean, opensLine?: boolean}} [how]
 */
export function takeText(text, { typed = false, opensLine = false } = {}) {
  const link = linkIn(text);
  if (link)
    return inTurn(change('source', { text }), read({ input: linkedText(link) ?? '', link }));
  const emptied = change('source', { intake: IDLE.intake, brought: null, mirrors: false });
  return inTurn(
    change('source', { text, opensLine }),
    text.trim() ? read({ input: text, typed }) : inTurn(giveWay, emptied, leaveIdleText),
  );
}

/** @param {File} file */
export const takeFile = (file) => read({ input: file });

/**
 * The browser has gone to another entry of its history, so nothing here adds one.
 * @param {string} hash the address after its "#"
 * @param {Entry | null} entry
 * @returns {Action}
 */
export const followLink = (hash, entry) => (state) => {
  const input = linkedText(hash);
  if (entry?.game && savedGame(state, entry.game)) {
    return inTurn(
      resumeGame(entry.game, { mode: entry.mode, address: 'replace' }),
      entry.paused && openDialog('paused'),
    )(state);
  }
  if (input) {
    return inTurn(
      change('table', { address: 'keep' }),
      change('source', { text: '' }),
      read({ input, link: hash, followed: true }),
    )(state);
  }
  if (state.table.visit > 0 || state.table.id !== null) {
    return openGame(EMPTY_TABLE.game, { address: 'replace' })(state);
  }
  return change('source', { intake: { phase: 'starting' } })(state);
};

/**
 * Whether a paste is a new puzzle that takes the place of the box's text. It is added only on a
 * line that the person has just opened for it.
 * @param {State} state
 * @param {string} pasted
 */
export const replacesText = ({ source }, pasted) =>
  pasted.length >= (source.mirrors ? SHORTEST_SMALL_PUZZLE : SHORTEST_PUZZLE) &&
  !source.opensLine &&
  !/^\r?\n/.test(pasted);

/** @type {Action} */
export function solve(before) {
  const { intake } = before.source;
  const pending = runningRequest(before, 'read') ?? (intake.phase === 'unread' && intake.request);
  if (pending) return read({ ...pending, typed: false, solve: true })(before);
  const state = giveWay(before);
  if (intake.phase === 'refused') return bringIntoView('paste-problems')(state);
  if (isBrowsing(state)) return runTask('solve')(state);
  if (state.table.game.sketch) return remark('regionsFirst')(state);
  if (intake.phase === 'read' || !isEmpty(state.table.game)) {
    return inTurn(endTyping, askFor('solutions'), bringIntoView('board'))(state);
  }
  return inTurn(
    change('source', { intake: { phase: 'lacking' } }),
    bringIntoView('paste-problems'),
  )(state);
}

/**
 * A broken address is a place of its own, one step of Back from the puzzle before, and its text goes
 * to the box to be mended.
 * @param {Outcome} outcome
 */
function refuse(outcome) {
  const { input, followed } = outcome.request;
  const isText = typeof input === 'string';
  return inTurn(
    followed && owned(openGame(EMPTY_TABLE.game, { address: 'keep' })),
    followed && change('source', { text: String(input), brought: null }),
    change(
      'source',
      isText ? { intake: { phase: 'refused', ...outcome } } : { refusedFile: outcome },
    ),
    bringIntoView('paste-problems'),
  );
}

/**
 * @param {Request} request
 * @param {Game} start
 */
function openSingle({ link, followed }, start) {
  if (!link) return openGame(start);
  const found = linkedGame(link, start);
  const address = followed ? 'replace' : 'push';
  return inTurn(
    openGame(found?.game ?? start, { address, seconds: found?.seconds }),
    !found && change('table', { notice: 'linkDamaged' }),
  );
}

/**
 * Many puzzles stay many while a line of their text is broken.
 * @param {State} state
 * @param {Outcome} outcome
 */
const gameIn = (state, { request: { input }, reading }) =>
  reading.errors > 0 && continuesBatch(state, input, reading) ? null : onlyGameIn(reading, input);

/**
 * @param {Outcome} outcome
 * @returns {Action}
 */
const accept = (outcome) => (state) => {
  const { request, reading } = outcome;
  const { input } = request;
  const game = gameIn(state, outcome);
  const inBox = input === state.source.text;
  const { brought } = state.source;
  // Typing that leaves the puzzle as it was, such as Enter, leaves the game alone too.
  const same = request.typed && game && brought && sameBoard(game, brought);
  const corrected = inBox && brought ? mendOf(brought, state.table.game) : {};
  const open = game ? openSingle(request, game) : openBatch(input, reading, corrected);
  const atWorkInBox = request.typed && continuesBatch(state, input, reading);
  return inTurn(
    game && leaveIdleText,
    !same && owned(inTurn(open, !atWorkInBox && bringIntoView('board'))),
    change('source', { intake: { phase: 'read', ...outcome } }),
    change('source', inBox ? { brought: game } : { brought: null, text: '' }),
    change('source', { mirrors: inBox && game !== null && reading.errors === 0 }),
    // The person may have gone to another tab while the address was being read.
    request.followed && openTab(state.shell.tab),
    request.solve && solve,
  )(state);
};

const readInput = jobEffect('read', async (/** @type {Request} */ request, world, state) => {
  if (request.typed) await pauseForTyping(world.options.signal);
  const { input } = request;
  if (typeof input !== 'string' && (await world.engine.isPicture(input, world.options))) {
    return startJob('picture', { file: input });
  }
  const reading = await readAndQuote(input, world);
  const outcome = { request, reading };
  if (reading.total === 0) return refuse(outcome);
  const displaces =
    holdsWork(state) && !gameIn(state, outcome) && !continuesBatch(state, request.input, reading);
  const declined =
    displaces && !world.options.signal.aborted && !world.confirm(say('confirmReplaceFile'));
  return declined ? inTurn() : accept(outcome);
});

/**
 * What the reader said last.
 * @param {Source} source
 */
export const latestOutcome = ({ refusedFile, intake }) =>
  refusedFile ?? ('reading' in intake ? intake : null);

/** @type {Effect} */
const reword = {
  when: ({ shell }) => [shell.language],
  async run({ source }, world) {
    const outcome = latestOutcome(source);
    if (!outcome?.reading.diagnostics.length) return undefined;
    const reworded = { ...outcome, reading: await readAndQuote(outcome.request.input, world) };
    const member = source.refusedFile ? 'refusedFile' : 'intake';
    return (state) =>
      state.source[member] === outcome ? change('source', { [member]: reworded })(state) : state;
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
      latest && isEmpty(state.table.game) && resumeGame(latest.id, { address: 'replace' }),
      openTab(state.shell.tab),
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
  const mirrored = state.source.mirrors && !game.candidates && !game.sketch;
  return change('source', {
    intake: IDLE.intake,
    refusedFile: null,
    ...(mirrored && { text: withRulesText(game, game.givens), brought: game }),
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
  atStake: ({ source: { intake } }) => intake.phase === 'refused' && Boolean(intake.request.typed),
  effects: [readInput, reword, goOnWithLatestGame],
  receive({ text, files: [file, another] }) {
    if (text.length > LONGEST_TEXT) return takeFile(new File([text], say('pastedText')));
    if (text) return takeText(text);
    return inTurn(takeFile(file), another && remark('oneFile', { name: file.name }));
  },
};
