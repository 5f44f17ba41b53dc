// Pages for paper. They are out of sight on the screen; print.css gives them their sizes.

import { picture } from '../board/picture.js';
import { levelTag } from '../jobs/level.js';
import { listOf } from '../jobs/results.js';
import { html } from '../shell/dom.js';
import { say } from '../words/words.js';

/** @import { Layout, PrintedPuzzle } from './state.js' */

const ANSWERS_A_PAGE = 12;
/** In letters: what fits beside the lines for a name and a date. */
const WIDEST_LARGE_TITLE = 18;

/**
 * @typedef {object} Contents
 * @property {PrintedPuzzle[]} puzzles
 * @property {string[]} [seeds]
 * @property {number} [limit] How many were taken, if there were more.
 * @property {import('../board/picture.js').Pictured} [scene] In place of the only puzzle's givens.
 */

/**
 * @param {number} puzzles
 * @param {Layout} layout
 */
export const countPages = (puzzles, { perPage, key }) =>
  Math.ceil(puzzles / perPage) + (key ? Math.ceil(puzzles / ANSWERS_A_PAGE) : 0);

/** @param {string} title */
function titleOf(title) {
  // A Chinese character is as wide as two letters.
  const width = title.replace(/[^ -ӿ]/g, '  ').length;
  return html('h2', width > WIDEST_LARGE_TITLE ? { class: 'long' } : {}, title);
}

/**
 * @param {HTMLElement[]} figures
 * @param {number} perPage
 * @param {() => (HTMLElement | false)[]} heading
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

/**
 * @param {Contents} contents
 * @param {Layout} layout
 */
export function sheetsOf({ puzzles, seeds = [], limit, scene }, layout) {
  /** @type {(index: number, board: Element) => HTMLElement} */
  const figure = (index, board) => {
    const { rating, solution } = puzzles[index];
    const number = html('b', {}, puzzles.length > 1 && say('number', { index: index + 1 }));
    const level = rating ? levelTag(rating) : !solution && !scene && say('notOneSolution');
    return html('figure', {}, html('figcaption', {}, number, level), board);
  };
  const questions = puzzles.map(({ game: { givens, candidates } }, index) =>
    figure(index, picture(scene ?? { givens, marks: candidates })),
  );
  const answers = (layout.key ? puzzles : []).map(({ game: { givens }, solution }, index) =>
    figure(index, picture({ givens, grid: solution ?? givens })),
  );
  const sheets = [
    ...paginate(questions, layout.perPage, () => [
      titleOf(layout.title || say('title')),
      layout.names && html('span', {}, say('nameLine')),
      layout.names && html('span', {}, say('dateLine')),
    ]),
    ...paginate(answers, ANSWERS_A_PAGE, () => [titleOf(listOf(layout.title, say('answers')))]),
  ];
  const origins = layout.seed ? seeds.map((seed) => say('seedUsed', { seed })) : [];
  const partial = limit ? say('printLimit', { n: limit }) : false;
  sheets.forEach((sheet, page) => {
    const place = layout.pageNumbers && `${page + 1} / ${sheets.length}`;
    sheet.append(html('p', { class: 'sheet-foot' }, listOf(...origins, place, partial)));
  });
  return sheets;
}
