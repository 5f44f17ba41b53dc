// The judgement of one file, or a class's table.

import { asSentence } from '../jobs/failure.js';
import { faultList, headline, listOf, secondsText } from '../jobs/results.js';
import { html, whenPressed } from '../shell/dom.js';
import { badge, icon } from '../shell/icons.js';
import { numberText, say } from '../words/words.js';

/** @import { Child } from '../shell/dom.js' */
/** @import { Checking, Mark, Marking } from './state.js' */

const COUNTS = /** @type {const} */ (['grids', 'right', 'faulty', 'warnings']);

/** @param {Checking} checking */
function judgedBy({ requirements, puzzles }) {
  const { expect, first, studentId, strict, expectNewline, asMarker } = requirements;
  const rules = [
    puzzles ? say('byPuzzles', { name: puzzles.name }) : say('byRules'),
    expect && say('byCount', { n: Number(expect) }),
    first && say('byFirst', { first }),
    studentId && say('byStudentId', { studentId }),
    expectNewline && say('byNewline', { newline: expectNewline.toUpperCase() }),
    asMarker && say('byMarker'),
    strict ? say('byStrictLayout') : !asMarker && say('byAnyLayout'),
  ];
  const text = listOf(...rules.map((rule) => rule || false));
  return html('p', { class: 'judged-by' }, html('b', {}, say('judgedBy')), text);
}

/**
 * What the table cannot show.
 * @param {Checking} checking
 * @param {Mark[]} marks
 */
function cautions({ brought }, marks) {
  const n = marks.filter((mark) => mark.lacksStudentId).length;
  const texts = [
    brought.some((each) => each.lacksEmptyFolders) && say('emptyFoldersUnseen'),
    n > 0 && marks.length > 1 && say('withoutId', { n }),
  ];
  return texts.map((text) => text && html('p', { class: 'caution' }, text));
}

/** @param {Marking} result */
export function summaryOf({ marks, puzzles }) {
  if (puzzles?.isReached === false) return say('notJudged');
  if (marks.length === 1) return asSentence(marks[0].message);
  const passed = marks.filter((mark) => mark.passed).length;
  return say('filesPassed', { passed, total: marks.length });
}

/**
 * Lines break between the names of a path, and not within a student's.
 * @param {string} path
 */
function pathText(path) {
  const names = path
    .split('/')
    .flatMap((name, at) => (at > 0 ? ['/', html('wbr', {}), name] : name));
  return html('span', {}, ...names);
}

/**
 * @param {Mark} mark
 * @param {number} index
 * @param {(index: number) => void} toggle
 */
function rowsOf(mark, index, toggle) {
  const id = `mark-${index}`;
  const button = html(
    'button',
    { class: 'quiet', 'aria-controls': id },
    icon('forward'),
    pathText(mark.file),
  );
  whenPressed(button, () => toggle(index));
  const outcome = mark.passed ? 'passed' : 'failed';
  const why = mark.firstFault && html('p', { class: 'muted' }, asSentence(mark.firstFault));
  const copied =
    mark.sameAs && html('p', { class: 'caution' }, say('sameAs', { file: mark.sameAs }));
  return [
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, button, why, copied),
      html('td', { class: outcome }, say(outcome)),
      ...COUNTS.map((count) => html('td', { class: count }, numberText(mark[count]))),
    ),
    html('tr', { id, class: 'mark-faults', hidden: '' }),
  ];
}

/**
 * @param {Mark[]} marks
 * @param {(index: number) => void} toggle
 */
function tableOf(marks, toggle) {
  const headings = /** @type {const} */ (['file', 'result', ...COUNTS]).map((column) =>
    html('th', { scope: 'col', class: column }, say(`${column}Column`)),
  );
  const rows = marks.flatMap((mark, index) => rowsOf(mark, index, toggle));
  const head = html('thead', {}, html('tr', {}, ...headings));
  return html('table', { class: 'class-table' }, head, html('tbody', {}, ...rows));
}

/**
 * Only the open row has its faults in the page: a class may have tens of thousands.
 * @param {HTMLElement} card
 * @param {Mark[]} marks
 * @param {number | null} opened
 */
export function showFaults(card, marks, opened) {
  card.querySelectorAll('[aria-controls]').forEach((button, index) => {
    button.setAttribute('aria-expanded', String(index === opened));
  });
  card.querySelectorAll('.mark-faults').forEach((row, index) => {
    row.toggleAttribute('hidden', index !== opened);
    if (index !== opened) return row.replaceChildren();
    const { message, faults } = marks[index];
    const cell = html('td', { colspan: 6 }, html('p', {}, asSentence(message)), faultList(faults));
    row.replaceChildren(cell);
  });
}

/**
 * @param {Checking} checking
 * @param {Marking} result
 * @param {import('../jobs/results.js').Downloads} downloads
 * @param {(index: number) => void} toggle
 * @returns {Child[]}
 */
export function resultParts(checking, result, downloads, toggle) {
  const { marks, puzzles, table, seconds } = result;
  const isOne = marks.length === 1;
  const isReached = puzzles?.isReached !== false;
  const passed = marks.every((mark) => mark.passed);
  const mark = passed ? badge('check', 'good') : badge('close', 'bad');
  const facts = listOf(isOne && marks[0].file, secondsText(seconds));
  const inPuzzles = puzzles && faultList(puzzles.puzzleFaults);
  const blame = puzzles?.blame ? asSentence(puzzles.blame) : say('inPuzzleFile');
  const top = [
    headline(isReached ? mark : badge('alert', 'warn'), summaryOf(result), facts),
    inPuzzles && html('div', { class: 'stack' }, html('h3', {}, blame), inPuzzles),
  ];
  if (!isReached) return top;
  return [
    ...top,
    judgedBy(checking),
    ...cautions(checking, marks),
    html('div', { class: 'row' }, downloads.link(table, 'results.csv', say('downloadTable'))),
    isOne ? faultList(marks[0].faults) : tableOf(marks, toggle),
  ];
}
