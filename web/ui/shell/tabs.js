import { change, inTurn } from '../state/store.js';
import { byId, show } from './dom.js';
import { openTab } from './state.js';

const TABS = /** @type {const} */ (['solve', 'learn', 'generate', 'check']);

/**
 * Lessons have addresses of their own, to which Back is to return.
 * @param {import('./state.js').Tab} tab
 * @returns {import('../state/types.js').Action}
 */
const switchTo = (tab) => (state) => {
  const leavesLesson = state.shell.tab === 'learn' && tab !== 'learn';
  return inTurn(leavesLesson && change('table', { address: 'push' }), openTab(tab))(state);
};

/** @type {import('../state/types.js').View} */
export function tabsView({ dispatch }) {
  TABS.forEach((tab, index) => {
    /** @type {Record<string, number>} */
    const moves = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
    byId(`${tab}-tab`).addEventListener('click', () => dispatch(switchTo(tab)));
    byId(`${tab}-tab`).addEventListener('keydown', (event) => {
      const next = event.key in moves && TABS.at(moves[event.key] % TABS.length);
      if (!next || event.altKey) return;
      event.preventDefault();
      dispatch(switchTo(next));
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
