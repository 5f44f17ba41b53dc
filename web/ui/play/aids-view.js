import { geometryOf } from '../board/geometry.js';
import { digitsOf } from '../game/game.js';
import { cageAt } from '../game/layouts.js';
import { bindButtons, byId, enable, fill, html, show, whenChanged } from '../shell/dom.js';
import { isPlaying } from '../table/table.js';
import { isFinished } from '../verdict/analysis.js';
import { say } from '../words/words.js';
import { backToCheckpoint, fillSingles, keepMoves, setCheckpoint, takesAid } from './aids.js';

/** @import { State, View } from '../state/types.js' */

/** A cage of a large board can have hundreds. */
const MOST_COMBINATIONS = 40;

/**
 * The ways to make the sum of the selected cell's cage, with the digits that are in it.
 * @param {State} state
 */
function combinationsOf({ table, hand, analysis }) {
  const { layout, digitName } = geometryOf(table.game);
  const cage = cageAt(layout, hand.selection.at(-1));
  const sets = cage && analysis.survey?.combinations?.[layout.cages.indexOf(cage)];
  if (!sets) return [html('span', { class: 'muted' }, say('chooseCage'))];
  const more = sets.length - MOST_COMBINATIONS;
  return [
    html('b', {}, say('cageOf', { sum: cage.sum, n: cage.cells.length })),
    sets.length === 0 && say('noCombination'),
    ...sets.slice(0, MOST_COMBINATIONS).flatMap((set) => {
      const digits = digitsOf(set).map(digitName);
      return [' ', html('span', { class: 'sum' }, digits.join('+'))];
    }),
    more > 0 && say('moreCorrections', { n: more }),
  ];
}

/** @type {View} */
export function aidsView({ dispatch }) {
  bindButtons({
    'fill-singles': () => dispatch(fillSingles),
    checkpoint: () => dispatch(setCheckpoint),
    'checkpoint-back': () => dispatch(backToCheckpoint),
    'checkpoint-keep': () => dispatch(keepMoves),
  });
  const onCage = whenChanged();

  return (state) => {
    const { table, hand, analysis, shell } = state;
    const { layout } = geometryOf(table.game);
    show('aids', isPlaying(state) && !isFinished(state));
    for (const id of ['fill-singles', 'checkpoint']) enable(id, takesAid(state));
    show('checkpoint', !table.game.checkpoint);
    for (const id of ['checkpoint-back', 'checkpoint-keep']) show(id, table.game.checkpoint);

    const isCaged = isPlaying(state) && layout.cages.length > 0;
    show('combinations', isCaged);
    document.documentElement.classList.toggle('caged-board', isCaged);
    if (!isCaged) return;
    onCage([layout, hand.selection.at(-1), analysis.survey, shell.language], () => {
      fill(byId('combinations'), ...combinationsOf(state)).scrollLeft = 0;
    });
  };
}
