// The browser as the world outside the state.

import { EngineError } from '../../engine/errors.js';
import { followLessonLink } from '../learn/state.js';
import { followLink } from '../source/state.js';
import { change, inTurn, nothing } from '../state/store.js';
import { KEY_PREFIX } from '../table/shelf.js';
import { html } from './dom.js';
import { noteStoreNews, openTab } from './state.js';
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
  download(blob, name) {
    html('a', { href: URL.createObjectURL(blob), download: name }).click();
  },
  // On plain HTTP there is no such promise to be had.
  persistence: async (asks) =>
    (await navigator.storage?.[asks ? 'persist' : 'persisted']()) ?? false,
  showAddress(hash, entry, how) {
    const url = new URL(location.href);
    url.hash = hash;
    const another =
      how === 'push' &&
      (url.href !== location.href || (history.state?.game ?? null) !== entry.game);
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
  function followAddress() {
    const hash = location.hash.slice(1);
    dispatch(followLessonLink(hash) ?? inTurn(followLink(hash, history.state), openTab('solve')));
  }
  const noteVisibility = () => dispatch(change('shell', { visible: !document.hidden }));
  addEventListener('popstate', followAddress);
  document.addEventListener('visibilitychange', noteVisibility);
  // Every action begins by counting the time and reading the saved games.
  addEventListener('pagehide', () => dispatch(nothing));
  addEventListener('storage', ({ key }) =>
    dispatch(key?.startsWith(KEY_PREFIX) ? nothing : noteStoreNews),
  );
  // A page that Back brings out of the browser's cache has missed those.
  addEventListener('pageshow', ({ persisted }) => persisted && dispatch(noteStoreNews));
  addEventListener('beforeunload', (event) => {
    if (!features.some(({ atStake }) => atStake?.(page.state))) return;
    event.preventDefault();
    event.returnValue = true; // Chrome before 119 asks only then
  });
  // Behind a lesson, too, the game is on the table.
  const lesson = followLessonLink(location.hash.slice(1));
  if (lesson) dispatch(inTurn(followLink('', history.state), lesson));
  else followAddress();
  if (document.hidden) noteVisibility();
}
