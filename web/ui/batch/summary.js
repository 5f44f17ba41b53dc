// What came of solving, counting or rating a whole file.

import { EVERY_LEVEL } from '../../engine/names.js';
import { fileName } from '../jobs/file-names.js';
import { listOf, secondsText, sizeText } from '../jobs/results.js';
import { html } from '../shell/dom.js';
import { locale, numberText, say } from '../words/words.js';

/** @import { Batch } from './state.js' */
/** @import { Result } from './tasks.js' */

const FILE_NAMES = { solve: 'sudoku', count: 'counts', rate: 'ratings', convert: 'mended' };
/** The histogram has a bar for each whole rating up to this, or to the highest. The last is open. */
const FEWEST_BARS = 9;

/** @typedef {import('../../engine/types.js').FileResult} FileResult */

/** @typedef {[import('../words/words.js').Word, number | undefined]} Count */

/**
 * @param {Pick<FileResult, 'verdicts' | 'skipped'>} result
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
 * Solving takes the first solution that it meets, so whether it is the only one is known later.
 * @param {Result} result
 * @param {Batch['judged']} judged
 */
function answerTally({ order, skipped }, judged) {
  if (!judged || judged.mended !== order.request.mended) {
    return html('p', { class: 'muted' }, say('judging'));
  }
  const { one, several, ...others } = judged.verdicts;
  const verdicts = { ...others, solved: one, one: 0, several: 0 };
  const [solved, ...rest] = verdictCounts({ verdicts, skipped });
  return tally('tally', [solved, ['tallyOneOfSeveral', several], ...rest]);
}

/** @param {Result} result */
export const fileNameOf = ({ order: { request } }) =>
  fileName(FILE_NAMES[request.kind], request.format);

/**
 * @param {Result} result
 * @param {Batch['judged']} judged
 */
export function summaryOf(result, judged) {
  const { blob, seconds, total, recalled, order } = result;
  const { kind } = order.request;
  const speed =
    seconds >= 0.1 && !recalled && say('perSecond', { rate: Math.round(total / seconds) });
  return [
    html('p', { class: 'muted' }, listOf(sizeText(blob.size), secondsText(seconds), speed)),
    kind === 'convert' && html('p', { class: 'muted' }, say('mendedHolds')),
    kind === 'solve' ? answerTally(result, judged) : tally('tally', verdictCounts(result)),
    histogram(result.histogram),
    tally(
      'tally levels',
      EVERY_LEVEL.map((level) => [level, result.levels[level]]),
    ),
  ];
}
