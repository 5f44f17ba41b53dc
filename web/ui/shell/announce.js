import { byId, fill, html, setText } from './dom.js';

const TOAST_MILLISECONDS = 5000;
let toastTimer = 0;

/**
 * Tells a screen reader. A new node each time, so that the same words can be said twice.
 * @param {string} text
 */
export function announce(text) {
  fill(byId('announcer'), html('span', {}, text));
}

/**
 * A passing remark for everyone. Nothing that must be acted on goes here.
 * @param {string} text
 */
export function toast(text) {
  setText('toast', text);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => setText('toast', ''), TOAST_MILLISECONDS);
}
