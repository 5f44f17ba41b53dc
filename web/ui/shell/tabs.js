import { byId, keepingFocus, show } from './dom.js';

const TABS = /** @type {const} */ (['solve', 'generate', 'check']);

/** @typedef {(typeof TABS)[number]} Tab */

export function currentTab() {
  return TABS.find((tab) => !byId(`${tab}-panel`).hidden) ?? TABS[0];
}

/** @param {Tab} chosen */
export function openTab(chosen) {
  const select = () => {
    for (const tab of TABS) {
      byId(`${tab}-tab`).setAttribute('aria-selected', String(tab === chosen));
      byId(`${tab}-tab`).tabIndex = tab === chosen ? 0 : -1;
      show(`${tab}-panel`, tab === chosen);
    }
  };
  keepingFocus(select, () => byId(`${chosen}-tab`));
}

export function startTabs() {
  TABS.forEach((tab, index) => {
    /** @type {Record<string, number>} */
    const moves = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
    byId(`${tab}-tab`).addEventListener('click', () => openTab(tab));
    byId(`${tab}-tab`).addEventListener('keydown', (event) => {
      const next = event.key in moves && TABS.at(moves[event.key] % TABS.length);
      if (!next || event.altKey) return;
      event.preventDefault();
      openTab(next);
      byId(`${next}-tab`).focus();
    });
  });
}
