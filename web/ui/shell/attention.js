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

/** Makes a function that scrolls to a warning when it appears, wherever the person was. */
function warningsInView() {
  /** @type {Element[]} */
  let known = [];
  return () => {
    const shown = [...document.querySelectorAll('main .error')].filter(
      (warning) => warning.textContent && !warning.closest('[hidden]'),
    );
    shown.find((warning) => !known.includes(warning))?.scrollIntoView({ block: 'nearest' });
    known = shown;
  };
}

/** @type {import('../state/types.js').View} */
export function attentionView(page) {
  const dialogs = [...document.querySelectorAll('dialog')];
  for (const dialog of dialogs) {
    const close = () => page.state.shell.dialog === dialog.id && page.dispatch(openDialog(null));
    dialog.addEventListener('close', () => !dialog.open && close());
    // Before the browser gives the focus back, since a paused board cannot take it.
    dialog.addEventListener('cancel', ({ target }) => target === dialog && close());
    dialog.addEventListener('click', ({ target }) => {
      if (target instanceof Element && target.closest('[data-closes]')) close();
    });
    // A dialog's content fills it, so only a press on the backdrop has the dialog as its target.
    dialog.addEventListener('mousedown', ({ target }) => target === dialog && close());
  }
  const [onSpoken, onSight, onFocus] = [whenChanged(), whenChanged(), whenChanged()];
  const showWarnings = warningsInView();

  return ({ shell: { remark, spoken, sight, focus: focused, dialog: open } }) => {
    for (const dialog of dialogs) {
      if (dialog.id === open && !dialog.open) dialog.showModal();
      if (dialog.id !== open && dialog.open) dialog.close();
    }
    setText('toast', remark ? say(remark.word, remark.values) : '');
    onSpoken(
      [spoken],
      () => spoken && 'word' in spoken && announce(say(spoken.word, spoken.values)),
    );
    onSight([sight], () => sight && byId(sight.id).scrollIntoView({ block: 'nearest' }));
    showWarnings();
    onFocus([focused], () => focused && focus(focused.id));
  };
}
