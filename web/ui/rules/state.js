// Changing the rules of the puzzle on the board. The engine writes them, or says why they cannot be.

import { RULES } from '../../engine/names.js';
import { BLANK, newGame, withRules } from '../game/game.js';
import { isLaidOut, learnLayout, sizeOf } from '../game/layouts.js';
import { select, takePen } from '../play/hand.js';
import { change, inTurn } from '../state/store.js';
import { isDrawing, savedGame } from '../table/shelf.js';
import { changeGame, isPlaying, openGame } from '../table/table.js';
import { kindOf } from './kind.js';

/** @import { Layout } from '../../engine/types.js' */
/** @import { Game } from '../game/game.js' */
/** @import { Action, Effect, Feature, State } from '../state/types.js' */
/** @import { Kind } from './kind.js' */

/**
 * @typedef {object} Edit
 * @property {(layout: Layout) => Partial<Layout>} changes Gives the whole of the new one.
 * @property {Game['sketch']} [sketch] What becomes of it, in the same move.
 * @property {number[]} [cells] Selected again if the engine refuses.
 * @property {Action} [after]
 */

/**
 * @typedef {object} Ruling
 * @property {Edit[]} edits Waiting their turn, so that none of a quick typist's is lost.
 * @property {unknown} fault Why the last one was refused.
 * @property {boolean} wantsCages Whether the person has said that it is a killer.
 * @property {string} sum Typed so far, for the selected cells.
 * @property {Action} [opening] The rest of an edit that opened a board of another size, which must
 *   wait until the hand has been emptied.
 * @property {number} learnt Counts the layouts that have arrived.
 */

/** In a sketch, the cells that are in no region yet. */
export const UNDRAWN = 1;

/** @type {Omit<Ruling, 'learnt'>} */
const IDLE = { edits: [], fault: null, wantsCages: false, sum: '', opening: undefined };

/**
 * @param {Edit} edit
 * @returns {Action}
 */
export const editRules = (edit) => (state) =>
  change('ruling', { edits: [...state.ruling.edits, edit], fault: null })(state);

/**
 * With the rules whose cages or regions are still to be drawn.
 * @param {State} state
 * @returns {Kind}
 */
export function intendedKind({ table: { game }, ruling }) {
  const { size, rules } = kindOf(game);
  const intended = new Set(rules);
  if (game.sketch) intended.add('jigsaw');
  if (ruling.wantsCages) intended.add('killer');
  return { size, rules: RULES.filter((rule) => intended.has(rule)) };
}

/**
 * The givens stay, unless the size changes.
 * @param {Kind} kind
 * @returns {Action}
 */
export const chooseKind =
  ({ size, rules }) =>
  (state) => {
    const { game } = state.table;
    const had = size === sizeOf(game) ? intendedKind(state).rules : [];
    const [jigsaw, killer] = [rules.includes('jigsaw'), rules.includes('killer')];
    const isNewJigsaw = jigsaw && !had.includes('jigsaw');
    const unsketched = Array(size ** 2).fill(UNDRAWN);
    const sketch = isNewJigsaw ? unsketched : jigsaw ? game.sketch : null;
    const pen = sketch ? 'regions' : killer ? 'cages' : 'entries';
    return editRules({
      changes: (layout) => ({
        ...(size === layout.size ? layout : { size }),
        diagonal: rules.includes('diagonal'),
        windoku: rules.includes('windoku'),
        ...(!jigsaw && { regions: [] }),
        ...(!killer && { cages: [] }),
      }),
      sketch,
      after: inTurn(
        change('ruling', { wantsCages: killer }),
        change('table', { handTyped: true }),
        select([0]),
        takePen(pen),
      ),
    })(state);
  };

/** @type {Action} */
const nextEdit = (state) => change('ruling', { edits: state.ruling.edits.slice(1) })(state);

/** @type {Effect} */
const applyEdit = {
  when: ({ ruling, table }) => ruling.edits.length > 0 && [ruling.edits[0], table.game.rules],
  async run({ ruling, table }, world) {
    const [{ changes, sketch, cells, after }] = ruling.edits;
    try {
      const old = await learnLayout(table.game.rules, world);
      const { rules, size } = await learnLayout(changes(old), world);
      const sketched = sketch === undefined ? {} : { sketch };
      if (size === old.size) {
        return inTurn(
          nextEdit,
          changeGame((game) => ({ ...withRules(game, rules), ...sketched })),
          after,
        );
      }
      const blank = { ...newGame(BLANK.repeat(size ** 2), null, rules), ...sketched };
      return inTurn(openGame(blank, { mode: 'edit' }), change('ruling', { opening: after }));
    } catch (fault) {
      return inTurn(nextEdit, change('ruling', { fault }), cells && select(cells));
    }
  },
};

/** @type {Effect} */
const layOutBoard = {
  when: ({ table, shell }) => !isLaidOut(table.game) && [table.game.rules, shell.attempt],
  async run({ table, ruling }, world) {
    await learnLayout(table.game.rules, world);
    return change('ruling', { learnt: ruling.learnt + 1 });
  },
};

/**
 * A saved drawing opens with its pen in hand.
 * @type {Action}
 */
function goOnDrawing(state) {
  const saved = savedGame(state, state.table.id);
  if (!saved || isPlaying(state) || !isDrawing(saved)) return state;
  return inTurn(
    change('table', { mode: 'edit', handTyped: true }),
    takePen(saved.game.sketch ? 'regions' : 'cages'),
  )(state);
}

/**
 * The cells of a cage that was refused stay selected to be mended, but a stroke elsewhere is the next.
 * @param {number[]} refused
 * @returns {Action}
 */
const leaveRefused = (refused) => (state) => {
  const size = sizeOf(state.table.game);
  /** @type {(one: number, other: number) => boolean} */
  const touch = (one, other) =>
    Math.abs((one % size) - (other % size)) <= 1 &&
    Math.abs(Math.floor(one / size) - Math.floor(other / size)) <= 1;
  const added = state.hand.selection.filter((cell) => !refused.includes(cell));
  const isApart = added.length > 0 && !refused.some((cell) => touch(cell, added[0]));
  return isApart && !state.hand.resting ? select(added)(state) : state;
};

/** @type {Feature} */
export const ruling = {
  initial: () => ({ ruling: { ...IDLE, learnt: 0 } }),
  follow(state, before) {
    if (state.table.visit !== before.table.visit) {
      return inTurn(change('ruling', IDLE), state.ruling.opening ?? goOnDrawing)(state);
    }
    const moved = state.hand.selection !== before.hand.selection && state.ruling === before.ruling;
    const isStale = moved && (state.ruling.sum || state.ruling.fault);
    if (!isStale) return state;
    return inTurn(
      Boolean(state.ruling.fault) && leaveRefused(before.hand.selection),
      change('ruling', { sum: '', fault: null }),
    )(state);
  },
  effects: [applyEdit, layOutBoard],
};
