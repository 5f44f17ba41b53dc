import { inTurn } from '../state/store.js';
import { typedById } from './dom.js';
import { openDialog, remark } from './state.js';

/**
 * It is no effect, because browsers allow it only while they handle a click. On plain HTTP there is
 * no clipboard, but selected text can be copied; failing that, it stays for the person to copy.
 * @param {import('../state/types.js').Page} page
 * @param {string} text
 */
export async function copyText({ dispatch }, text) {
  try {
    await navigator.clipboard.writeText(text);
    dispatch(remark('copied'));
  } catch {
    const box = typedById('copying-text', HTMLTextAreaElement);
    box.value = text;
    dispatch(openDialog('copying'));
    box.focus();
    box.select();
    if (document.execCommand('copy')) dispatch(inTurn(openDialog(null), remark('copied')));
  }
}
