// Drawing cages and regions: the cells are selected, and a cage then gets its sum.

import { cellsOf } from '../game/game.js';
import { layoutOf, sizeOf } from '../game/layouts.js';
import { isOutlining, restAt, takePen } from '../play/hand.js';
import { remark, speak } from '../shell/state.js';
import { change, inTurn } from '../state/store.js';
import { changeGame, offerPlay } from '../table/table.js';
import { editRules, intendedKind, UNDRAWN } from './state.js';

/** @import { Layout } from '../../engine/types.js' */
/** @import { Game } from '../game/game.js' */
/** @import { Action, Feature, State } from '../state/types.js' */

/**
 * @param {Layout} layout
 * @param {number[]} cells the cages that have any of these go
 * @param {Layout['cages']} [added]
 */
const withCages = (layout, cells, added = []) => ({
  ...layout,
  cages: [
    ...layout.cages.filter((cage) => !cage.cells.some((cell) => cells.includes(cell))),
    ...added,
  ],
});

export const OUTLINE_PENS = /** @type {const} */ (['entries', 'regions', 'cages']);
const TYPED = change('table', { handTyped: true });

/**
 * Makes the selected cells a cage, and goes on to the first cell that has none.
 * @type {Action}
 */
export function closeCage(state) {
  const { selection: cells } = state.hand;
  const sum = Number(state.ruling.sum);
  if (!sum) return remark('typeSum')(state);
  const { game } = state.table;
  const waiting = state.ruling.edits.flatMap((edit) => edit.cells ?? []);
  const caged = [...layoutOf(game).cages.flatMap((cage) => cage.cells), ...waiting, ...cells];
  const next = cellsOf(game.givens).find((cell) => !caged.includes(cell));
  const told = speak({ word: 'cageOf', values: { sum, n: cells.length } });
  return inTurn(
    editRules({
      changes: (layout) => withCages(layout, cells, [{ sum, cells }]),
      cells,
      after: inTurn(told, change('table', { handTyped: next !== undefined })),
    }),
    change('ruling', { sum: '' }),
    restAt(next ?? cells[0]),
  )(state);
}

/**
 * The cage is closed as soon as another figure would make its sum too large.
 * @param {number} figure
 * @returns {Action}
 */
export const typeSum = (figure) => (state) => {
  const { length } = state.hand.selection;
  if (length === 0) return remark('chooseCell')(state);
  const sum = Number(state.ruling.sum + figure);
  const size = sizeOf(state.table.game);
  const isWhole = 10 * sum > Math.min(length * size, (size * (size + 1)) / 2);
  return inTurn(
    change('ruling', { sum: String(sum || ''), fault: null }),
    isWhole && closeCage,
  )(state);
};

/**
 * @param {import('../../engine/types.js').Correction} correction of a cage's sum
 * @returns {Action}
 */
export const correctSum = ({ cell, sum = 0 }) =>
  editRules({
    changes: (layout) => ({
      ...layout,
      cages: layout.cages.map((cage) => (cage.cells.includes(cell) ? { ...cage, sum } : cage)),
    }),
    after: offerPlay,
  });

/**
 * The regions so far, without those that have any of these cells.
 * @param {Game} game
 * @param {number[]} cells
 */
function sketchWithout(game, cells) {
  const sketch = game.sketch ?? layoutOf(game).regions.map((region) => region + UNDRAWN + 1);
  const gone = cells.map((cell) => sketch[cell]);
  return sketch.map((region) => (gone.includes(region) ? UNDRAWN : region));
}

/**
 * Makes the selected cells a region. The last region is what is left over.
 * @type {Action}
 */
function closeRegion(state) {
  const { selection: cells } = state.hand;
  const others = sketchWithout(state.table.game, cells);
  let region = UNDRAWN + 1;
  while (others.includes(region)) region++;
  const sketch = others.map((old, cell) => (cells.includes(cell) ? region : old));
  const left = sketch.filter((each) => each === UNDRAWN).length;
  const pen = intendedKind(state).rules.includes('killer') ? 'cages' : 'entries';
  return inTurn(
    left > cells.length
      ? changeGame((game) => ({ ...game, sketch }))
      : editRules({
          changes: (layout) => ({ ...layout, regions: sketch }),
          sketch: null,
          after: inTurn(TYPED, restAt(0), takePen(pen), remark('regionsDrawn')),
        }),
    restAt(Math.max(sketch.indexOf(UNDRAWN), 0)),
  )(state);
}

/**
 * Takes back a figure of the sum, or else the cages or regions of the selected cells.
 * @type {Action}
 */
export function eraseOutline(state) {
  const { hand, ruling } = state;
  const cells = hand.selection;
  if (ruling.sum) return change('ruling', { sum: ruling.sum.slice(0, -1) })(state);
  return inTurn(
    hand.pen === 'cages'
      ? editRules({ changes: (layout) => withCages(layout, cells), after: TYPED })
      : changeGame((game) => ({ ...game, sketch: sketchWithout(game, cells) })),
    restAt(cells.at(-1) ?? 0),
  )(state);
}

/**
 * The pens that the puzzle's rules call for, while it is being entered.
 * @param {State} state
 * @returns {import('../play/hand.js').Pen[]}
 */
export function outlinePens(state) {
  const { rules } = intendedKind(state);
  const isNeeded = {
    entries: true,
    regions: rules.includes('jigsaw'),
    cages: rules.includes('killer') || state.hand.pen === 'cages',
  };
  return OUTLINE_PENS.filter((pen) => state.table.mode === 'edit' && isNeeded[pen]);
}

/** @type {Feature} */
export const outlining = {
  follow(state) {
    const { pen, selection } = state.hand;
    if (!isOutlining(state) || pen !== 'regions') return state;
    if (!outlinePens(state).includes(pen)) return takePen('entries')(state);
    return selection.length === sizeOf(state.table.game) ? closeRegion(state) : state;
  },
  scene(scene, state) {
    const { sketch } = state.table.game;
    const undrawn = cellsOf(scene.grid).filter((cell) => sketch?.[cell] === UNDRAWN);
    const flags = { ...scene.flags, undrawn };
    if (!isOutlining(state)) return { ...scene, flags };
    return { ...scene, flags, tints: state.hand.resting ? 'none' : 'selection' };
  },
  key({ key, control }, state) {
    const pens = outlinePens(state);
    if (control || pens.length < 2) return undefined;
    if (key === 'z') return takePen(pens[(pens.indexOf(state.hand.pen) + 1) % pens.length]);
    if (!isOutlining(state)) return undefined;
    if (key === 'Backspace' || key === 'Delete') return eraseOutline;
    if (key === 'Escape') return restAt(state.hand.selection.at(-1) ?? 0);
    if (key === 'Enter') return state.ruling.sum !== '' && closeCage;
    if (!/^[\da-p.]$/.test(key)) return undefined;
    return state.hand.pen === 'cages' && /\d/.test(key) ? typeSum(Number(key)) : inTurn();
  },
};
