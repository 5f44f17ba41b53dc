// The browser as the world outside the state.

import { followLink } from '../source/state.js';
import { change, nothing } from '../state/store.js';
import { Storage } from './storage.js';

/** @import { View, World } from '../state/types.js' */

/**
 * @param {World['engine']} engine
 * @returns {World}
 */
export const browserWorld = (engine) => ({
  engine,
  storage: new Storage(() => localStorage),
  now: () => performance.now(),
  date: () => Date.now(),
  languages: navigator.languages,
  showAddress(hash, game, how) {
    const url = new URL(location.href);
    url.hash = hash;
    const another = how === 'push' && (url.href !== location.href || history.state?.game !== game);
    try {
      history[another ? 'pushState' : 'replaceState']({ game }, '', url);
    } catch {
      // Safari refuses rapid changes; the next one will catch up.
    }
  },
});

/** @type {View} */
export function browserEvents({ dispatch }) {
  const followAddress = () =>
    dispatch(followLink(location.hash.slice(1), history.state?.game ?? null));
  const noteVisibility = () => dispatch(change('shell', { visible: !document.hidden }));
  addEventListener('popstate', followAddress);
  document.addEventListener('visibilitychange', noteVisibility);
  // Every action begins by counting the time and reading the saved games.
  for (const event of ['storage', 'pagehide']) addEventListener(event, () => dispatch(nothing));
  noteVisibility();
  followAddress();
}
