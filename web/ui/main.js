// The only script in the markup. The core and the page's code come before it as plain text, so that
// other threads unpack the one and compile the other while this one reads on.

import { addressOf, startWorkers } from '../engine/start.js';

const script = document.createElement('script');
script.src = addressOf(document.getElementById('page-code')?.textContent ?? '');
document.head.append(script);

const workers = startWorkers();

Promise.all([
  // Or the first screen is laid out twice, and once in fonts that take long to find.
  document.fonts.load('1em Figtree').catch(() => {}),
  new Promise((resolve) => script.addEventListener('load', resolve)),
  new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve)),
]).then(() => {
  /** @type {typeof import('./page.js')} The build gives it this name. */
  const page = Reflect.get(globalThis, 'sudokuPage');
  page.openPage(workers);
});
