// The browser as the world outside the state.

import { EngineError } from '../../engine/errors.js';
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
  confirm: (question) => confirm(question),
  // Unlike Blob.text(), a FileReader also knows the UTF-16 that PowerShell writes.
  textOf: (file) =>
    new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result));
      reader.onerror = () => reject(new EngineError('unreadable', String(reader.error)));
      reader.readAsText(file);
    }),
  showAddress(hash, entry, how) {
    const url = new URL(location.href);
    url.hash = hash;
    const another =
      how === 'push' && (url.href !== location.href || history.state?.game !== entry.game);
    try {
      history[another ? 'pushState' : 'replaceState'](entry, '', url);
    } catch {
      // Safari refuses rapid changes; the next one will catch up.
    }
  },
});

/** @type {View} */
export function browserEvents(page) {
  const { dispatch, features } = page;
  const followAddress = () => dispatch(followLink(location.hash.slice(1), history.state));
  const noteVisibility = () => dispatch(change('shell', { visible: !document.hidden }));
  addEventListener('popstate', followAddress);
  document.addEventListener('visibilitychange', noteVisibility);
  // Every action begins by counting the time and reading the saved games.
  for (const event of ['storage', 'pagehide']) addEventListener(event, () => dispatch(nothing));
  addEventListener('beforeunload', (event) => {
    if (!features.some(({ atStake }) => atStake?.(page.state))) return;
    event.preventDefault();
    event.returnValue = true; // Chrome before 119 asks only then
  });
  noteVisibility();
  followAddress();
}
