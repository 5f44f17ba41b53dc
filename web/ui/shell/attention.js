// Remarks, dialogs, scrolling and the focus. These are drawn last, when all else is in place.

import { say } from '../words/words.js';
import { announce, byId, setText, whenChanged } from './dom.js';
import { openDialog } from './state.js';

/** @param {string} id */
function focus(id) {
  const root = byId(id);
  const stop = id === 'board' ? root.querySelector('[tabindex="0"]') : root;
  if (stop instanceof HTMLElement) stop.focus();
}

/** @type {import('../state/types.js').View} */
export function attentionView(page) {
  const dialogs = [...document.querySelectorAll('dialog')];
  for (const dialog of dialogs) {
    const close = () => page.state.shell.dialog === dialog.id && page.dispatch(openDialog(null));
    dialog.addEventListener('close', () => !dialog.open && close());
    dialog.querySelector('[data-closes]')?.addEventListener('click', close);
    // A dialog's content fills it, so only a press on the backdrop has the dialog as its target.
    dialog.addEventListener('mousedown', ({ target }) => target === dialog && close());
  }
  const [onSpoken, onSight, onFocus] = [whenChanged(), whenChanged(), whenChanged()];

  return ({ shell: { remark, spoken, sight, focus: focused, dialog: open } }) => {
    for (const dialog of dialogs) {
      if (dialog.id !== open) dialog.close();
      else if (!dialog.open) dialog.showModal();
    }
    setText('toast', remark ? say(remark.word, remark.values) : '');
    onSpoken(
      [spoken],
      () => spoken && 'word' in spoken && announce(say(spoken.word, spoken.values)),
    );
    onSight([sight], () => sight && byId(sight.id).scrollIntoView({ block: 'nearest' }));
    onFocus([focused], () => focused && focus(focused.id));
  };
}
