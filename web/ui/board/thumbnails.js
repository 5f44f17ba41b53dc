// Small boards that are only looked at. The core draws them, and each fills its place when it comes.

import { BLANK, gridOf, zerosFor } from '../game/game.js';
import { html } from '../shell/dom.js';
import { svgFrom } from '../shell/markup.js';
import { change, nothing } from '../state/store.js';
import { isUnfinished } from '../table/shelf.js';

/** @import { Effect, Feature, State } from '../state/types.js' */

/** @typedef {{givens: string, grid?: string, rules?: string}} Pictured */
/** @typedef {{drawn: Map<string, string>}} Thumbnails SVG, by keyOf. */

export const MOST_PREVIEWS = 12;

/** @param {Pictured} board */
const keyOf = ({ givens, grid = givens, rules = '' }) => [rules, givens, grid].join(' ');

/**
 * A board as the core draws it, where the digits that are not givens are entries.
 * @param {Pictured} board
 */
export const drawnAs = ({ givens, grid = givens, rules }) => ({
  grid: givens,
  rules: rules || undefined,
  entries: Array.from(grid, (digit, cell) => (givens[cell] === BLANK ? digit : BLANK)).join(''),
  marks: zerosFor(grid),
});

/** @param {Pictured} board One of those that boardsIn gives. */
export const thumbnail = (board) =>
  html('div', { class: 'picture', 'aria-hidden': 'true', 'data-board': keyOf(board) });

/**
 * @param {State} state
 * @returns {Pictured[]}
 */
function boardsIn(state) {
  const made = state.generation.made?.file.puzzles.slice(0, MOST_PREVIEWS) ?? [];
  const saved = state.shelf.games.filter(
    (each) => each.id !== state.table.id && isUnfinished(state, each),
  );
  return [
    ...made.map(({ grid, rules }) => ({ givens: grid, rules })),
    ...saved.map(({ game }) => ({ givens: game.givens, grid: gridOf(game), rules: game.rules })),
  ];
}

/** @type {Effect} */
const drawBoards = {
  when: (state) => [boardsIn(state).map(keyOf).join()],
  async run(state, { engine, options }) {
    const drawn = new Map();
    for (const board of boardsIn(state)) {
      const key = keyOf(board);
      drawn.set(
        key,
        state.thumbnails.drawn.get(key) ?? (await engine.draw(drawnAs(board), options)),
      );
    }
    return change('thumbnails', { drawn });
  },
  // Their buttons work without them.
  failed: () => nothing,
};

/** @param {State} state */
function fillPlaces({ thumbnails }) {
  for (const place of document.querySelectorAll('[data-board]:empty')) {
    const markup = thumbnails.drawn.get(place.getAttribute('data-board') ?? '');
    if (markup) place.append(svgFrom(markup));
  }
}

/** @type {Feature} After the features that show them. */
export const thumbnails = {
  initial: () => ({ thumbnails: { drawn: new Map() } }),
  effects: [drawBoards],
  views: [() => fillPlaces],
};
