// The rules under the pad: what they are, and while a puzzle is entered, the means to change them.

import { layoutOf, sizeOf } from '../game/layouts.js';
import { failureText } from '../jobs/failure.js';
import { isOutlining, isUnderHand, takePen } from '../play/hand.js';
import { byId, fill, html, setText, show, whenChanged, whenPressed } from '../shell/dom.js';
import { icon } from '../shell/icons.js';
import { remark } from '../shell/state.js';
import { say } from '../words/words.js';
import { closeCage, OUTLINE_PENS, outlinePens, typeSum } from './drawing.js';
import { isClassic, kindText } from './kind.js';
import { kindPicker } from './picker.js';
import { chooseKind, intendedKind, UNDRAWN } from './state.js';

/** @import { Page, State, View } from '../state/types.js' */

const FIGURES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

/**
 * How far the regions or the cages have been drawn.
 * @param {State} state
 * @returns {[title: string, detail: string] | null}
 */
export function progressOf(state) {
  const { sketch } = state.table.game;
  const { size, cages } = layoutOf(state.table.game);
  if (sketch) {
    const n = new Set(sketch.filter((region) => region !== UNDRAWN)).size;
    return [say('regionsSoFar', { n, size }), say('drawRegions')];
  }
  const n = size ** 2 - cages.flatMap(({ cells }) => cells).length;
  const isCaging = intendedKind(state).rules.includes('killer') && n > 0;
  return isCaging ? [say('cagesSoFar', { n: cages.length }), say('uncaged', { n })] : null;
}

/** @param {State} state */
function adviceOf({ hand, ruling, table }) {
  const n = hand.resting ? 0 : hand.selection.length;
  const size = sizeOf(table.game);
  if (ruling.fault) return failureText(ruling.fault);
  if (hand.pen === 'regions') return say(n ? 'regionSoFar' : 'drawRegion', { n, size });
  if (ruling.sum) return say('sumSoFar', { sum: ruling.sum, n: hand.selection.length });
  return say(n ? 'cageSoFar' : 'drawCage', { n });
}

/** @param {Page} page */
function sumKeys(page) {
  // The cell where the keys rest is not shown as selected, so a finger cannot mean it.
  const press = (/** @type {number} */ figure) =>
    page.dispatch(page.state.hand.resting ? remark('chooseCell') : typeSum(figure));
  const done = { tabindex: -1, 'data-label': 'sumDone', 'aria-label': say('sumDone') };
  return [
    ...FIGURES.map((figure) =>
      whenPressed(html('button', { tabindex: -1 }, String(figure)), () => press(figure)),
    ),
    whenPressed(html('button', done, icon('check')), () => page.dispatch(closeCage)),
  ];
}

/** @type {View} */
export function rulesView(page) {
  const drawPicker = kindPicker(byId('rules-picker'), (kind) => page.dispatch(chooseKind(kind)));
  fill(byId('sum-keys'), ...sumKeys(page));
  for (const pen of OUTLINE_PENS) {
    whenPressed(byId(`${pen}-outline`), () => page.dispatch(takePen(pen)));
  }
  const onKind = whenChanged();

  return (state) => {
    const { table, hand, ruling, shell } = state;
    const [kind, pens, outlining] = [intendedKind(state), outlinePens(state), isOutlining(state)];
    const editing = table.mode === 'edit';
    show('rules', editing ? isUnderHand(state) || table.game.rules : !isClassic(kind));
    show('rules-picker', editing);
    setText('rules-title', say(editing ? 'sizeAndRules' : 'rulesOf', { kind: kindText(kind) }));
    if (ruling.edits.length === 0) drawPicker(kind);
    onKind([kindText(kind), shell.language], () => {
      const houses = kind.rules.includes('jigsaw') ? [] : [say('housesHelp')];
      const lines = [...houses, ...kind.rules.map((rule) => say(`${rule}Help`))];
      fill(byId('rules-text'), ...lines.map((line) => html('li', {}, line)));
    });

    show('outline-pens', pens.length > 1);
    byId('solve-panel').classList.toggle('outlining', pens.length > 1 && !state.coach.lesson);
    for (const pen of OUTLINE_PENS) {
      const isHeld = pen === 'entries' ? !outlining : pen === hand.pen;
      show(`${pen}-outline`, pens.includes(pen));
      byId(`${pen}-outline`).setAttribute('aria-pressed', String(isHeld));
    }
    show('sum-keys', outlining && hand.pen === 'cages');
    setText('outline-advice', outlining ? adviceOf(state) : '');
    byId('outline-advice').classList.toggle('refused', Boolean(ruling.fault));
    setText('rules-fault', ruling.fault && !outlining ? failureText(ruling.fault) : '');
  };
}
