// The link `#p=<81 characters>`. It must keep working for ever.

import { BLANK, EMPTY_GRID } from './game.js';

/**
 * Blanks are written as 0, because chat programs cut dots off the end of a link.
 * @param {string} givens
 */
export function linkTo(givens) {
  const url = new URL(location.href);
  url.hash = givens === EMPTY_GRID ? '' : `p=${givens.replaceAll(BLANK, '0')}`;
  return url.href;
}

/** The puzzle text of the page's address, for the engine to read; null if there is none. */
export function linkedText() {
  return new URLSearchParams(location.hash.slice(1)).get('p');
}

/**
 * Keeps the address a link to the puzzle on the board, so that a reload finds it again.
 * @param {string} givens
 * @param {'push' | 'replace'} how With 'push', the browser's Back returns to the one before.
 */
export function showInAddress(givens, how) {
  const link = linkTo(givens);
  if (link === location.href) return;
  try {
    history[`${how}State`](null, '', link);
  } catch {
    // Safari refuses rapid changes; the next one will catch up.
  }
}
