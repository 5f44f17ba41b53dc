// The page. Input goes to a tab's state, the state asks the engine, and the answer is drawn.
// Every rule of Sudoku, and all reading of puzzles, is in the engine.

import { createEngine, isSupported } from '../engine/index.js';
import { CheckTab } from './check/tab.js';
import { GenerateTab } from './generate/tab.js';
import { layOutSheets } from './print/sheets.js';
import { byId, show } from './shell/dom.js';
import { placeIcons } from './shell/icons.js';
import { onDroppedFile, onPasteAnywhere } from './shell/intake.js';
import { currentTab, startTabs } from './shell/tabs.js';
import { startTheme } from './shell/theme.js';
import { SolveTab } from './solve/tab.js';
import { startLanguage } from './words/words.js';

function startWork() {
  const engine = createEngine();
  const check = new CheckTab(engine);
  const solve = new SolveTab(engine, (file) => check.take(file));
  const generate = new GenerateTab(engine, (givens) => solve.open(givens));

  /**
   * @param {string | File} input
   * @param {EventTarget | null} [target] where it was dropped
   */
  function take(input, target) {
    if (currentTab() === 'check' && input instanceof File) check.receive(input, target);
    else solve.take(input);
  }

  startTabs();
  onDroppedFile(take);
  onPasteAnywhere(take);
  addEventListener('beforeprint', () => {
    layOutSheets({ solve, generate, check: null }[currentTab()]?.printout() ?? null);
  });
}

function apologise() {
  show('unsupported', true);
  show('tabs', false);
  show('solve-panel', false);
}

startLanguage(byId('language'));
startTheme();
placeIcons();
if (isSupported()) startWork();
else apologise();
show('header', true);
show('main', true);
