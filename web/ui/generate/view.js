import { gameFrom } from '../game/game.js';
import { onSubmit, valuesOf } from '../jobs/form.js';
import { jobView } from '../jobs/job-view.js';
import { Downloads } from '../jobs/results.js';
import { dealPractice } from '../learn/state.js';
import { openBooklet } from '../print/state.js';
import { copyText } from '../shell/clipboard.js';
import { bindButtons, byId, fill, show, typedById, whenChanged } from '../shell/dom.js';
import { bringIntoView } from '../shell/state.js';
import { inTurn } from '../state/store.js';
import { openGame } from '../table/table.js';
import { startForm } from './form.js';
import { requestOf } from './request.js';
import { previewOf, resultOf } from './result.js';
import { generate, madeInView } from './state.js';

/**
 * For a book of new puzzles. The form for grids shows no symmetry, so then it has the usual one.
 * @param {Record<string, string>} values
 * @returns {import('../print/contents.js').Kind}
 */
function kindIn({ kind, size, rules, symmetry, seed }) {
  return {
    ...(size && { size, rules }),
    symmetry: kind === 'puzzles' ? symmetry : 'rotate180',
    seed,
  };
}

/** @type {import('../state/types.js').View} */
export function generateView(page) {
  const { dispatch } = page;
  const form = typedById('generate-form', HTMLFormElement);
  const downloads = new Downloads();
  const drawForm = startForm(form);
  const drawJob = jobView(page, 'generate', 'generate-job', form);
  const onNews = whenChanged();
  onSubmit(form, () => dispatch(generate(requestOf(valuesOf(form)))));
  bindButtons({ 'new-booklet': () => dispatch(openBooklet('new', kindIn(valuesOf(form)))) });

  /** @param {import('../../engine/types.js').MadePuzzle} puzzle */
  function play(puzzle) {
    const [game, technique] = [gameFrom(puzzle), page.state.generation.made?.request.hardest];
    dispatch(
      technique ? dealPractice(game, technique) : inTurn(openGame(game), bringIntoView('header')),
    );
  }
  const copy = (/** @type {string} */ text) => copyText(page, text);
  const print = () => dispatch(openBooklet('generation'));

  return (state) => {
    const made = madeInView(state);
    drawForm(state);
    drawJob(state);
    show('generate-empty', !made);
    show('generated', made);
    onNews([made, state.shell.language], () => {
      if (!made) downloads.release();
      fill(
        byId('generate-result'),
        ...(made ? resultOf(made, downloads, { play, print, copy }) : []),
      );
      fill(byId('preview'), ...(made ? previewOf(made, play) : []));
    });
  };
}
