// Pages for paper. They are out of sight on the screen; print.css gives them their sizes.

import { picture } from '../board/picture.js';
import { levelTag } from '../jobs/level.js';
import { listOf } from '../jobs/results.js';
import { byId, fill, html } from '../shell/dom.js';
import { say } from '../words/words.js';

const ANSWERS_A_PAGE = 12;

/**
 * @typedef {object} PrintedPuzzle
 * @property {string} grid
 * @property {import('../../engine/types.js').Rating | null} rating
 * @property {string} [filled] The grid with more digits written in.
 * @property {string} [solution]
 */

/**
 * @typedef {object} Printout
 * @property {PrintedPuzzle[]} puzzles
 * @property {number} [perPage] 1, 2, 4 or 6.
 * @property {string} [paper] 'a4' or 'letter'.
 * @property {boolean} [key]
 * @property {string} [seed]
 * @property {boolean} [partial] Whether more puzzles were made than these.
 */

export const localPaper = () => (/-(US|CA|MX|PH)$/.test(navigator.language) ? 'letter' : 'a4');

/**
 * @param {string} number
 * @param {PrintedPuzzle} puzzle
 */
function figure(number, { grid, filled, rating }) {
  const caption = html('figcaption', {}, html('b', {}, number), rating && levelTag(rating));
  return html('figure', {}, caption, picture(grid, filled));
}

/**
 * @param {HTMLElement[]} figures
 * @param {number} perPage
 * @param {() => HTMLElement[]} heading
 */
function paginate(figures, perPage, heading) {
  return Array.from({ length: Math.ceil(figures.length / perPage) }, (_, page) => {
    const boards = figures.slice(page * perPage, (page + 1) * perPage);
    const head = html('div', { class: 'sheet-head' }, ...heading());
    return html(
      'section',
      { class: `sheet of-${perPage}` },
      head,
      html('div', { class: 'boards' }, ...boards),
    );
  });
}

/** @param {Printout | null} printout null leaves the page to be printed as it is */
export function layOutSheets(printout) {
  const root = fill(byId('sheets'));
  if (!printout) return;
  const { puzzles, perPage = 1, paper = localPaper(), key, seed, partial } = printout;
  const number = (/** @type {number} */ index) =>
    puzzles.length > 1 ? say('number', { index: index + 1 }) : '';
  const questions = puzzles.map((puzzle, index) => figure(number(index), puzzle));
  const answers = key
    ? puzzles.map((puzzle, index) => figure(number(index), { ...puzzle, filled: puzzle.solution }))
    : [];
  const sheets = [
    ...paginate(questions, perPage, () => [
      html('h2', {}, say('title')),
      html('span', {}, say('nameLine')),
      html('span', {}, say('dateLine')),
    ]),
    ...paginate(answers, ANSWERS_A_PAGE, () => [html('h2', {}, say('answers'))]),
  ];
  const origin = seed ? say('seedUsed', { seed }) : false;
  const limit = partial ? say('printLimit', { n: puzzles.length }) : false;
  sheets.forEach((sheet, page) => {
    const place = sheets.length > 1 && `${page + 1} / ${sheets.length}`;
    sheet.append(html('p', { class: 'sheet-foot' }, listOf(origin, place, limit)));
  });
  root.className = paper;
  fill(root, ...sheets);
}
