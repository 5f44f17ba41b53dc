// A game that the page makes: a new one, or a daily.

import { RULES, SIZES } from '../../engine/names.js';
import { BLANK, gameFrom, gridOf } from '../game/game.js';
import { learnLayout } from '../game/layouts.js';
import { noteDeal, resultOf } from '../history/state.js';
import { jobEffect, startJob, stopJob } from '../jobs/job.js';
import { CLASSIC_KIND, kindOf, kindRequest } from '../rules/kind.js';
import { bringIntoView, focusOn } from '../shell/state.js';
import { parseJson } from '../shell/storage.js';
import { change, inTurn } from '../state/store.js';
import { openGame } from '../table/table.js';
import { select } from './moves.js';

/** @import { Game } from '../game/game.js' */
/** @import { Deal } from '../history/result.js' */
/** @import { Kind } from '../rules/kind.js' */
/** @import { Action, Effect, Feature } from '../state/types.js' */

/**
 * @typedef {object} NewGames
 * @property {Kind} kind That of the next one from the first screen.
 * @property {boolean} chosen Whether that was chosen in this tab.
 * @property {boolean} dealing Whether the game that is being opened is to begin at once.
 */

const KIND_KEY = 'sudoku.kind';

/** @param {Kind} kind */
export const chooseKind = (kind) => change('newGames', { kind, chosen: true });

/**
 * @param {Deal} deal
 * @param {{seed: string, symmetry: string}} [fixed] for a puzzle that is not left to chance
 */
export const startNewGame = (deal, fixed) => startJob('newGame', { deal, fixed });

/**
 * One like that on the table.
 * @type {Action}
 */
export function playAnother(state) {
  const result = resultOf(state);
  if (result?.origin === 'practice') return startJob('practice', { id: result.topic })(state);
  const level = result?.level ?? state.analysis.rating?.level ?? 'easy';
  return startNewGame({ origin: 'new', topic: '', level, kind: kindOf(state.table.game) })(state);
}

/**
 * @param {Game} game
 * @param {Deal} deal
 */
export const dealGame = (game, deal) =>
  inTurn(
    openGame(game, { mode: 'play' }),
    noteDeal(deal),
    change('newGames', { dealing: true }),
    bringIntoView('header'),
  );

/**
 * @param {Pick<Deal, 'level' | 'kind'>} deal
 * @param {{seed: string, symmetry: string} | undefined} fixed
 * @param {Parameters<Effect['run']>[1]} world
 */
export async function gameFor({ level, kind }, fixed, { engine, options }) {
  const request = /** @type {const} */ ({ kind: 'puzzles', count: 1, symmetry: 'rotate180' });
  const wanted = { ...request, ...kindRequest(kind), level: level ?? '', ...fixed };
  return gameFrom((await engine.makePuzzles(wanted, options)).puzzles[0]);
}

const makeGame = jobEffect('newGame', async ({ deal, fixed }, world) => {
  const game = await gameFor(deal, fixed, world);
  await learnLayout(game.rules, world);
  return dealGame(game, deal);
});

/** @type {Effect} */
const rememberKind = {
  when: ({ newGames }) => newGames.chosen && [newGames.kind],
  run: ({ newGames }, { storage }) => storage.write(KIND_KEY, JSON.stringify(newGames.kind)),
};

/**
 * Selecting a cell starts the clock, and lets the keys work.
 * @type {Action}
 */
function begin(state) {
  const cell = gridOf(state.table.game).indexOf(BLANK);
  return inTurn(
    change('newGames', { dealing: false }),
    cell >= 0 && inTurn(select([cell]), focusOn('board')),
  )(state);
}

/** @type {Feature} */
export const newGames = {
  initial({ storage }) {
    const { size, rules } = parseJson(storage.read(KIND_KEY) ?? '');
    const known = SIZES.includes(size) && Array.isArray(rules);
    const kind = known
      ? { size, rules: RULES.filter((rule) => rules.includes(rule)) }
      : CLASSIC_KIND;
    return { newGames: { kind, chosen: false, dealing: false } };
  },
  // A puzzle that was brought meanwhile is the one that the person means.
  follow: (state, before) =>
    state.table.visit === before.table.visit
      ? state
      : inTurn(stopJob('newGame'), stopJob('practice'), state.newGames.dealing && begin)(state),
  effects: [makeGame, rememberKind],
};
