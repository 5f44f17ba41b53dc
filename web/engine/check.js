import { EngineError } from './errors.js';
import { checkedSource } from './files.js';
import { spread } from './job.js';

/** @import { CheckRequest, CheckResult, CheckRow, Listing, Source } from './types.js' */
/** @import { Job } from './job.js' */

/**
 * @param {Job} job
 * @param {Listing[]} listings
 * @param {CheckRequest} request
 */
export const findSubmissions = ({ run, lang }, listings, { puzzles, ...request }) =>
  run('findSubmissions', { options: { ...request, lang }, listings });

/**
 * @param {Job} job
 * @param {Source[]} sources
 * @param {CheckRequest} request
 * @returns {Promise<CheckResult>}
 */
export async function check(
  { run, width, lang, meter },
  sources,
  { puzzles, folderIds, ...request },
) {
  const options = { ...request, lang };
  if (puzzles !== undefined) checkedSource(puzzles, 'puzzles');
  const progress = sources.map(() => ({ done: 0, fraction: 0 }));
  const total = (/** @type {'done' | 'fraction'} */ part) =>
    progress.reduce((sum, each) => sum + each[part], 0);

  /** @type {CheckResult['judgements']} */
  const judgements = [];
  /** @param {number} index */
  async function work(index) {
    try {
      const source = checkedSource(sources[index]);
      const studentId = folderIds?.[index];
      const { records } = await run(
        'command',
        { command: 'check', options, studentId, source, puzzles },
        (event) => {
          progress[index] = event;
          meter.tell({ done: total('done'), fraction: total('fraction') / sources.length });
        },
      );
      judgements[index] = records[0];
    } catch (error) {
      const isOwn = error instanceof EngineError && error.field === 'source';
      if (!isOwn) throw error;
      judgements[index] = error;
    }
    progress[index].fraction = 1;
  }

  let next = 0;
  const take = () => (next < sources.length ? next++ : null);
  await spread({ width, smallest: 1, largest: 1, take, work });
  return { judgements, seconds: meter.seconds };
}

/**
 * @param {Job} job
 * @param {CheckRow[]} rows
 */
export async function checkTable({ run }, rows) {
  const { csv, sameAs } = await run('checkTable', { rows });
  return { table: new Blob([csv], { type: 'text/csv' }), sameAs };
}
