// What came of solving, counting or rating a whole file.

import { LEVELS } from '../../engine/names.js';
import { listOf, secondsText, sizeText } from '../jobs/results.js';
import { html } from '../shell/dom.js';
import { locale, numberText, say } from '../words/words.js';

const FILE_NAMES = { solve: 'sudoku.txt', count: 'counts.txt', rate: 'ratings.txt' };
/** The histogram has a bar for each whole rating up to this, or to the highest. The last is open. */
const FEWEST_BARS = 9;

/** @typedef {import('../../engine/types.js').FileResult} FileResult */

/** @typedef {[import('../words/words.js').Word, number | undefined]} Count */

/**
 * @param {FileResult} result
 * @returns {Count[]}
 */
function verdictCounts({ verdicts, skipped }) {
  return [
    ['tallySolved', verdicts.solved],
    ['tallyOne', verdicts.one],
    ['tallySeveral', verdicts.several],
    ['verdictNone', verdicts.none],
    ['tallyClash', verdicts.clash],
    ['tallySkipped', skipped],
  ];
}

/**
 * @param {string} className
 * @param {Count[]} rows
 */
function tally(className, rows) {
  const items = rows.map(
    ([word, count = 0]) =>
      count > 0 && html('div', {}, html('dt', {}, say(word)), html('dd', {}, numberText(count))),
  );
  return items.some(Boolean) && html('dl', { class: className }, ...items);
}

/** @param {FileResult['histogram']} ratings */
function histogram(ratings) {
  if (ratings.length === 0) return null;
  const top = Math.max(FEWEST_BARS, ...ratings.map(({ rating }) => Math.floor(rating)));
  const counts = Array.from({ length: top }, () => 0);
  for (const { rating, count } of ratings) {
    counts[Math.max(Math.floor(rating), 1) - 1] += count;
  }
  const short = new Intl.NumberFormat(locale(), { notation: 'compact' });
  const bars = counts.map((count, index) => {
    const label = index + 1 === top ? `${top}+` : String(index + 1);
    const bar = html('i');
    bar.style.height = count ? `${2 + (54 * count) / Math.max(...counts)}px` : '0';
    const amount = html(
      'dd',
      {},
      html('span', count ? {} : { class: 'visually-hidden' }, short.format(count)),
      bar,
    );
    return html('div', {}, html('dt', {}, label), amount);
  });
  const chart = html('dl', { class: 'histogram' }, ...bars);
  return html(
    'figure',
    { class: 'field' },
    html('figcaption', { class: 'label' }, say('histogram')),
    chart,
  );
}

/**
 * @param {keyof typeof FILE_NAMES} kind
 * @param {FileResult} result
 * @param {import('../jobs/results.js').Downloads} downloads
 */
export function summaryOf(kind, result, downloads) {
  const { blob, seconds, total } = result;
  const speed = seconds >= 0.1 && say('perSecond', { rate: Math.round(total / seconds) });
  return [
    downloads.link(blob, FILE_NAMES[kind]),
    html('p', { class: 'muted' }, listOf(sizeText(blob.size), secondsText(seconds), speed)),
    tally('tally', verdictCounts(result)),
    histogram(result.histogram),
    tally(
      'tally levels',
      LEVELS.map((level) => [level, result.levels[level]]),
    ),
  ];
}
