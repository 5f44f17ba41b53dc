// Most visits never open most of the page, so such parts are set up when they first are.

import { wordDocument } from '../words/words.js';
import { byId } from './dom.js';
import { placeIcons } from './icons.js';

/** @import { State, View } from '../state/types.js' */

/**
 * @param {string} id The hidden element that holds all their controls, in a template or not.
 * @param {(state: State) => unknown} isOpen
 * @param {...View} views
 * @returns {View}
 */
export const late =
  (id, isOpen, ...views) =>
  (page) => {
    /** @type {((state: State) => void)[] | undefined} */
    let painters;
    return (state) => {
      if (!painters && isOpen(state)) {
        const root = byId(id);
        const template = root.querySelector('template');
        if (template) placeIcons(template.content);
        template?.replaceWith(template.content);
        painters = views.flatMap((view) => view(page) ?? []);
        wordDocument(state.shell.language, root);
      }
      painters?.forEach((paint) => paint(state));
    };
  };

/** @type {(tab: State['shell']['tab'], ...views: View[]) => View} */
export const lateTab = (tab, ...views) =>
  late(`${tab}-panel`, ({ shell }) => shell.tab === tab, ...views);

/** @type {(id: string, ...views: View[]) => View} */
export const lateDialog = (id, ...views) => late(id, ({ shell }) => shell.dialog === id, ...views);
