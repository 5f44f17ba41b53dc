// What the browser prints, whether asked by a button or from its own menu.

import { MAX_LISTED_MADE as MOST_PRINTED } from '../../engine/limits.js';
import { sceneOf } from '../board/view.js';
import { bindButtons, byId, fill, html, whenChanged } from '../shell/dom.js';
import { svgFrom } from '../shell/markup.js';
import { say } from '../words/words.js';
import { basisOf, totalOf } from './contents.js';
import { outcomeOf, printBoard } from './state.js';

/** @import { Book } from '../../engine/book.js' */
/** @import { State, View } from '../state/types.js' */

/**
 * The page's policy allows no other style element, but it allows this.
 * @param {Book} book
 */
function styleOf({ css }) {
  const style = new CSSStyleSheet();
  style.replaceSync(css);
  return style;
}

/**
 * Some of a book's pages, out of the reach of the page's own styles.
 * @param {Book} book
 * @param {string[]} pages
 */
export function sheetsOf(book, pages) {
  const host = html('div');
  const root = host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [styleOf(book)];
  root.append(...pages.map(svgFrom));
  return host;
}

/**
 * The browser does not wait for the core, so its own Print gets a copy of the board on the screen.
 * @param {State} state
 */
function boardAlone({ shell }) {
  if (shell.tab !== 'solve' || !byId('board').offsetWidth) return null;
  const copy = /** @type {HTMLElement} */ (byId('board').cloneNode(true));
  copy.removeAttribute('id');
  copy.className = 'board light';
  return copy;
}

/**
 * @param {State} state
 * @returns {{book?: Book, title?: string, instead?: HTMLElement | null}} with neither, the page is
 *   printed as it is
 */
function printedNow(state) {
  if (!basisOf(state)) return { instead: boardAlone(state) };
  // The dialog says so when a book is cut short. Paper that could pass for the whole must not.
  if (state.shell.dialog !== 'booklet' && totalOf(state) > MOST_PRINTED) {
    return { instead: html('p', {}, say('printTooMany', { n: MOST_PRINTED })) };
  }
  const book = outcomeOf(state)?.book;
  const title = String(state.booklet.design.options.title ?? '');
  return book ? { book, title } : { instead: html('p', {}, say('printNotReady')) };
}

/** @type {View} */
export function paperView(page) {
  /** @type {State['booklet']['printing']} */
  let asked = null;
  bindButtons({ print: () => page.dispatch(printBoard(sceneOf(page))) });
  addEventListener('beforeprint', () => {
    const { book, title, instead } = { instead: null, ...(asked ?? printedNow(page.state)) };
    fill(byId('sheets'), book ? sheetsOf(book, book.pages) : instead);
    document.body.classList.toggle('has-sheets', Boolean(book ?? instead));
    // Only the document's styles can set the paper, and a PDF takes the document's title.
    document.adoptedStyleSheets = book ? [styleOf(book)] : [];
    document.title = title || say('title');
  });
  addEventListener('afterprint', () => {
    asked = null;
    document.title = say('title');
  });
  const [onAsked, onMoved] = [whenChanged(), whenChanged()];

  return ({ booklet: { printing, design, mix }, shell, table }) => {
    // Not every browser tells when it has printed.
    onMoved([design, mix, shell.dialog, shell.tab, table.game], () => (asked = null));
    onAsked([printing], () => {
      asked = printing;
      // After this drawing, since print() does not return until its dialog closes.
      if (printing) setTimeout(() => print());
    });
  };
}
