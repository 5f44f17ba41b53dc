import { checkedSource } from './files.js';
import { formOf } from './values.js';

/** @import { Job } from './job.js' */
/** @import * as t from './types.js' */

/**
 * @param {Job} job
 * @param {t.Source} source
 * @param {t.CheckRequest} request
 * @returns {Promise<t.CheckResult>}
 */
export async function check({ run, lang, meter }, source, { puzzles, ...request }) {
  const argument = {
    form: formOf(request),
    source: checkedSource(source),
    puzzles: puzzles === undefined ? undefined : checkedSource(puzzles, 'puzzles'),
    lang,
  };
  const { puzzleDiagnostics, diagnostics, ...result } = await run('check', argument, meter.tell);
  const inPuzzles = puzzleDiagnostics.map((diagnostic) => ({ ...diagnostic, inPuzzles: true }));
  return { ...result, diagnostics: [...inPuzzles, ...diagnostics], seconds: meter.seconds };
}
