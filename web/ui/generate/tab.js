import { onSubmit, valuesOf } from '../jobs/form.js';
import { Job } from '../jobs/job.js';
import { Downloads } from '../jobs/results.js';
import { localPaper } from '../print/sheets.js';
import { announce } from '../shell/announce.js';
import { bringIntoView, byId, fill, setText, show, typedById } from '../shell/dom.js';
import { Latest } from '../shell/latest.js';
import { onLanguage, say } from '../words/words.js';
import { chooseDefaultFirstDigit, startForm } from './form.js';
import { requestOf } from './request.js';
import { MOST_PREVIEWS, previewOf, resultOf, titleOf } from './result.js';

const MOST_PRINTED = 600;

/** @typedef {import('./result.js').Made} Made */
/** @typedef {import('../../engine/types.js').JobOptions} JobOptions */

export class GenerateTab {
  /** @type {Made | null} */
  #made = null;
  #form = typedById('generate-form', HTMLFormElement);
  #printForm = typedById('print-form', HTMLFormElement);
  #job = new Job('generate-job', this.#form);
  #printJob = new Job('print-job');
  #preparing = new Latest();
  #downloads = new Downloads();
  #engine;
  #play;

  /**
   * @param {import('../../engine/types.js').Engine} engine
   * @param {(givens: string) => void} play
   */
  constructor(engine, play) {
    this.#engine = engine;
    this.#play = play;
    startForm(this.#form);
    chooseDefaultFirstDigit(engine);
    const papers = /** @type {RadioNodeList} */ (this.#printForm.elements.namedItem('paper'));
    papers.value = localPaper();
    onSubmit(this.#form, () => this.#generate());
    onSubmit(this.#printForm, () => this.#print());
    onLanguage(() => this.#draw());
  }

  /** @returns {import('../print/sheets.js').Printout | null} */
  printout() {
    if (!this.#made?.puzzles.length) return null;
    const { perPage, paper, key } = valuesOf(this.#printForm);
    const { puzzles, file } = this.#made;
    const layout = { perPage: Number(perPage), paper, key: Boolean(key) };
    return { puzzles, ...layout, seed: file.seed, partial: puzzles.length < file.count };
  }

  #generate() {
    const request = requestOf(valuesOf(this.#form));
    this.#printJob.cancel();
    this.#preparing.cancel();
    // An old download beside a new request could be taken for its result.
    this.#made = null;
    this.#downloads.release();
    this.#draw();
    this.#job.run(
      async (options) => {
        const file = await this.#engine.generate(request, options);
        const quietly = { ...options, onProgress: undefined };
        return this.#withPuzzles({ request, file, puzzles: [] }, MOST_PREVIEWS, quietly);
      },
      (made) => {
        this.#made = made;
        this.#draw();
        announce(titleOf(made));
        bringIntoView('generate-result');
        this.#prepareToPrint(made);
      },
    );
  }

  /**
   * Adds the first puzzles of the file as data, by making them again from its seed.
   * @param {Made} made
   * @param {number} most
   * @param {JobOptions} options
   */
  async #withPuzzles(made, most, options) {
    const { request, file } = made;
    const count = Math.min(file.count, most);
    if (request.kind === 'grids' || made.puzzles.length >= count) return made;
    const { puzzles } = await this.#engine.makePuzzles(
      { ...request, count, seed: file.seed },
      options,
    );
    return { ...made, puzzles };
  }

  /**
   * The browser's own Print cannot be made to wait, so the puzzles are fetched ahead of it.
   * @param {Made} made
   */
  #prepareToPrint(made) {
    this.#preparing.run(
      (signal) => this.#withPuzzles(made, MOST_PRINTED, { signal }),
      (whole) => (this.#made = whole),
      () => {}, // the button "Print" tries again, and reports a failure
    );
  }

  #print() {
    const made = this.#made;
    if (!made) return;
    this.#preparing.cancel();
    this.#printJob.run(
      (options) => this.#withPuzzles(made, MOST_PRINTED, options),
      (whole) => {
        this.#made = whole;
        print();
      },
    );
  }

  #draw() {
    const made = this.#made;
    show('generate-empty', !made);
    show('generated', made);
    fill(byId('generate-result'), ...(made ? resultOf(made, this.#downloads) : []));
    fill(byId('preview'), ...(made ? previewOf(made, this.#play) : []));
    show('print-form', made?.puzzles.length);
    const tooMany = made && made.file.count > MOST_PRINTED;
    setText('print-limit', tooMany ? say('printLimit', { n: MOST_PRINTED }) : '');
  }
}
