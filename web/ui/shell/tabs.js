import { byId, show } from './dom.js';
import { openTab } from './state.js';

const TABS = /** @type {const} */ (['solve', 'generate', 'check']);

/** @type {import('../state/types.js').View} */
export function tabsView({ dispatch }) {
  TABS.forEach((tab, index) => {
    /** @type {Record<string, number>} */
    const moves = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
    byId(`${tab}-tab`).addEventListener('click', () => dispatch(openTab(tab)));
    byId(`${tab}-tab`).addEventListener('keydown', (event) => {
      const next = event.key in moves && TABS.at(moves[event.key] % TABS.length);
      if (!next || event.altKey) return;
      event.preventDefault();
      dispatch(openTab(next));
      byId(`${next}-tab`).focus();
    });
  });

  return ({ shell }) => {
    for (const tab of TABS) {
      byId(`${tab}-tab`).setAttribute('aria-selected', String(tab === shell.tab));
      byId(`${tab}-tab`).tabIndex = tab === shell.tab ? 0 : -1;
      show(`${tab}-panel`, tab === shell.tab);
    }
  };
}
