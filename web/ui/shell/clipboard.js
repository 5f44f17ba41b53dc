import { say } from '../words/words.js';
import { remark } from './state.js';

/**
 * Where the clipboard is closed to the page, as on plain HTTP, offers the text to copy by hand.
 * It is no effect, because browsers allow it only while they handle a click.
 * @param {import('../state/types.js').Page} page
 * @param {string} text
 */
export async function copyText({ dispatch }, text) {
  try {
    await navigator.clipboard.writeText(text);
    dispatch(remark('copied'));
  } catch {
    prompt(say('copyByHand'), text);
  }
}
