// Downloads all the solutions of the puzzle on the board, when it has several.

import { MAX_DOWNLOADED_SOLUTIONS } from '../../engine/limits.js';
import { countFilled, puzzleKey, puzzleOf } from '../game/game.js';
import { jobView } from '../jobs/job-view.js';
import { jobEffect, startJob, stopJob } from '../jobs/job.js';
import { Downloads } from '../jobs/results.js';
import { bindButtons, enable, setText, show, whenChanged } from '../shell/dom.js';
import { change, inTurn } from '../state/store.js';
import { say } from '../words/words.js';

/** @import { Feature, State, View } from '../state/types.js' */
/** @typedef {{file: import('../../engine/types.js').SolutionFile | null}} Solutions */

const FILE_NAME = 'solutions.txt';
/** No proper classic puzzle has fewer, so whoever has typed fewer is not done. */
const FEWEST_GIVENS = 17;

const forget = inTurn(stopJob('solutions'), change('solutions', { file: null }));

const write = jobEffect('solutions', async (_, { engine, options }, { table }) =>
  change('solutions', { file: await engine.writeSolutions(puzzleOf(table.game), options) }),
);

/** @param {State} state */
const isOffered = ({ analysis, table }) =>
  analysis.report?.verdict === 'several' &&
  !(table.handTyped && (table.game.rules || countFilled(table.game.givens) < FEWEST_GIVENS));

/** @type {View} */
function solutionsView(page) {
  bindButtons({
    'solutions-download': () => page.dispatch(inTurn(forget, startJob('solutions', {}))),
  });
  const drawJob = jobView(page, 'solutions', 'solutions-job');
  const downloads = new Downloads();
  const onFile = whenChanged();

  return (state) => {
    const { report, fresh } = state.analysis;
    const { file } = state.solutions;
    show('solutions', isOffered(state));
    enable('solutions-download', fresh);
    const offer = report?.stoppedAtLimit ? 'downloadManySolutions' : 'downloadSolutions';
    setText(
      'solutions-label',
      say(offer, { n: report?.count ?? 0, most: MAX_DOWNLOADED_SOLUTIONS }),
    );
    drawJob(state);
    const outcome = file?.stoppedAtLimit ? 'solutionsCut' : 'solutionsSaved';
    setText('solutions-saved', file ? say(outcome, { n: file.count, name: FILE_NAME }) : '');
    onFile([file], () => {
      downloads.release();
      if (file) downloads.link(file.blob, FILE_NAME).click();
    });
  };
}

/** @type {Feature} */
export const solutionsFeature = {
  initial: () => ({ solutions: { file: null } }),
  follow: (state, before) =>
    puzzleKey(state.table.game) === puzzleKey(before.table.game) ? state : forget(state),
  effects: [write],
  views: [solutionsView],
};
