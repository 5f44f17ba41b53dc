import { say } from '../words/words.js';
import { toast } from './announce.js';

/**
 * Where the clipboard is closed to the page, as on plain HTTP, offers the text to copy by hand.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(say('copied'));
  } catch {
    prompt(say('copyByHand'), text);
  }
}
