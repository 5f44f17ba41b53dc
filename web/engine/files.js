// Whole files. One worker reads, since a layout can depend on all that came before; the rest work
// on the puzzles as they arrive.
import { joinText, weighed } from './blobs.js';
import { EngineError } from './errors.js';
import { spread } from './job.js';
import { MAX_DIAGNOSTICS, MAX_FILE_BYTES, MAX_FILE_PUZZLES, MAX_LISTED_PUZZLES } from './limits.js';
import { MemoUse } from './memo.js';
import { PuzzleStore } from './puzzle-store.js';
import { checkedChoice, checkedPuzzle } from './values.js';

/** @import { Batch, Summary } from './bindings.js' */
/** @import { Job } from './job.js' */
/** @import * as t from './types.js' */

/**
 * @param {t.Source} source
 * @param {string} [field]
 */
export function checkedSource(source, field = 'source') {
  if (typeof source !== 'string' && !(source instanceof Blob)) {
    throw new EngineError('invalid', 'expected a text or a file', field);
  }
  if ((typeof source === 'string' ? source.length : source.size) > MAX_FILE_BYTES) {
    throw new EngineError('too-large', `The input has more than ${MAX_FILE_BYTES} bytes.`, field);
  }
  return source;
}

/**
 * @param {Job} job
 * @param {t.Source} source
 */
export function read({ run, lang, meter, options }, source) {
  const { from = 1, most = MAX_LISTED_PUZZLES, size, rules } = options;
  return run(
    'read',
    { source: checkedSource(source), from, most, options: { lang, size, rules } },
    meter.tell,
  );
}

/**
 * @param {Job} job
 * @param {t.Source} source
 * @param {t.Assumed} assumed
 * @param {PuzzleStore} store
 * @param {(fraction: number) => void} onRead
 */
async function readInto({ run, lang }, source, assumed, store, onRead) {
  /** @type {Awaited<ReturnType<typeof run<'split'>>>} */
  const reading = await new Promise((resolve, reject) => {
    run('split', { source, options: { ...assumed, lang } }, ({ batch, fraction }) => {
      store.add(batch);
      onRead(fraction);
      if (store.records <= MAX_FILE_PUZZLES) return;
      const message = `The input has more than ${MAX_FILE_PUZZLES} puzzles.`;
      reject(new EngineError('too-large', message, 'source'));
    }).then(resolve, reject);
  }).finally(() => store.close());
  // What was read before the reader gave up must not pass for the whole file.
  if (reading.refused && store.total > 0) {
    throw new EngineError('invalid', reading.diagnostics.at(-1)?.message ?? '', 'source');
  }
  return reading;
}

/** @param {Summary[]} parts */
function addUp(parts) {
  const verdicts = { clash: 0, none: 0, one: 0, several: 0, solved: 0 };
  const names = /** @type {(keyof typeof verdicts)[]} */ (Object.keys(verdicts));
  /** @type {t.FileResult['levels']} */
  const levels = {};
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const part of parts) {
    for (const name of names) verdicts[name] += part.verdicts[name];
    for (const level of /** @type {(keyof typeof levels)[]} */ (Object.keys(part.levels))) {
      levels[level] = (levels[level] ?? 0) + (part.levels[level] ?? 0);
    }
    for (const { rating, level, count } of part.ratings) {
      levels[level] = (levels[level] ?? 0) + count;
      counts.set(rating, (counts.get(rating) ?? 0) + count);
    }
  }
  const histogram = [...counts].map(([rating, count]) => ({ rating, count }));
  return { verdicts, levels, histogram: histogram.sort((a, b) => a.rating - b.rating) };
}

/**
 * @param {t.ReadPuzzle} record
 * @returns {t.ReadPuzzle}
 */
function checkedRecord(record) {
  const puzzle = checkedPuzzle(record);
  const { line, number } = record;
  return { ...(typeof puzzle === 'string' ? { grid: puzzle } : puzzle), line, number };
}

/**
 * @param {Job} job
 * @param {t.Source} source
 * @param {t.FileRequest} request
 * @returns {Promise<t.FileResult>}
 */
export async function processFile(job, source, { kind, mended = [], size, rules, ...request }) {
  const {
    run,
    width,
    lang,
    meter,
    options: { memo },
  } = job;
  const command = checkedChoice(kind, ['solve', 'count', 'rate', 'convert'], 'kind');
  const store = new PuzzleStore(mended.map(checkedRecord));
  const memoUse = memo && kind === 'rate' ? new MemoUse(memo, Boolean(request.quick)) : null;
  const runBatch = async (/** @type {Batch} */ batch) => {
    const options = { ...request, lang };
    const { summary, text } = await run('command', { command, options, batch, asText: true });
    return { ...summary, text };
  };
  /** @type {(Summary & {text: Blob})[]} */
  const parts = [];
  let [done, fractionRead] = [0, 0];

  const [reading] = await Promise.all([
    readInto(
      job,
      checkedSource(source),
      { size, rules },
      store,
      (fraction) => (fractionRead = fraction),
    ),
    spread({
      width,
      smallest: kind === 'rate' ? 1 : 4, // one rating can take seconds
      largest: 16384,
      take: (most) => store.take(most),
      async work({ index, batch }) {
        parts[index] = await (memoUse?.around(batch, runBatch) ?? runBatch(batch));
        weighed(parts[index].text);
        done += batch.lines.length;
        meter.tell({ done, fraction: (fractionRead * done) / store.records });
      },
    }),
  ]).finally(() => memoUse?.keep());

  const summary = addUp(parts);
  const improper = parts.flatMap((part) => part.improper);
  const firstOf = (/** @type {boolean} */ several) =>
    improper.filter(({ hasSeveral }) => hasSeveral === several).slice(0, MAX_DIAGNOSTICS);
  /** @type {t.Diagnostic[]} */
  const unsolvable = firstOf(false).map(({ hasSeveral, ...place }) => ({
    ...place,
    code: 'unsolvable',
    severity: 'error',
    column: 0,
  }));
  const isMended = new Set(mended.map(({ number }) => number));
  const remarks = reading.diagnostics.filter(({ number }) => !isMended.has(number));
  const skipped = store.records - store.total;
  return {
    ...summary,
    blob: await joinText(parts.map((part) => part.text)),
    total: store.total,
    skipped,
    recalled: memoUse?.recalled ?? 0,
    several: firstOf(true).map(({ number, line }) => ({ number, line })),
    diagnostics: [...remarks, ...unsolvable].sort((a, b) => a.line - b.line),
    errors: reading.errors - store.healed + summary.verdicts.clash + summary.verdicts.none,
    seconds: meter.seconds,
  };
}
