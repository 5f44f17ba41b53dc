import { plain, onSubmit, setOutputOptions, ungrouped, valuesOf } from '../jobs/form.js';
import { Job } from '../jobs/job.js';
import { Downloads, headline, listOf, sizeText } from '../jobs/results.js';
import { announce } from '../shell/announce.js';
import {
  bindButtons,
  bringIntoView,
  byId,
  enable,
  fill,
  setText,
  show,
  typedById,
  whenChanged,
} from '../shell/dom.js';
import { badge } from '../shell/icons.js';
import { Latest } from '../shell/latest.js';
import { language, say } from '../words/words.js';
import { summaryOf } from './summary.js';

/** A job that took longer is not done again only to have its faults in another language. */
const MOST_SECONDS_TO_REWORD = 5;

/** @typedef {import('../../engine/types.js').FileRequest} FileRequest */
/** @typedef {import('../../engine/types.js').FileResult} FileResult */
/** @typedef {import('../../engine/types.js').Reading} Reading */

/** Many puzzles at once: browsing them on the board, and working through them all. */
export class Batch {
  /** @type {{input: string | File, reading: Reading} | null} */
  #source = null;
  /** @type {{kind: FileRequest['kind'], result: FileResult, lang?: string} | null} */
  #outcome = null;
  /** @type {FileRequest['kind'] | null} What was last asked for. */
  #kind = null;
  #index = 0;
  #line = 0;
  #form = typedById('batch-form', HTMLFormElement);
  #number = typedById('batch-number', HTMLInputElement);
  #job = new Job('batch-job');
  #browsing = new Latest();
  #rewording = new Latest();
  #downloads = new Downloads();
  #onNews = whenChanged();
  #engine;
  #session;

  /**
   * @param {import('../../engine/types.js').Engine} engine
   * @param {import('./session.js').Session} session
   * @param {(file: File) => void} checkFile
   */
  constructor(engine, session, checkFile) {
    this.#engine = engine;
    this.#session = session;
    setOutputOptions('batch-');
    onSubmit(this.#form, () => {});
    this.#form.addEventListener('change', () => this.#kind && this.run(this.#kind));
    this.#number.addEventListener('change', () => {
      this.#turnTo(Number(ungrouped(plain(this.#number.value))) - 1);
    });
    bindButtons({
      'batch-back': () => this.#turnTo(this.#index - 1),
      'batch-forward': () => this.#turnTo(this.#index + 1),
      'batch-answer': () => this.run('solve'),
      'batch-count': () => this.run('count'),
      'batch-rate': () => this.run('rate'),
      'batch-check': () => {
        const input = this.#source?.input ?? '';
        checkFile(input instanceof File ? input : new File([input], say('pastedText')));
      },
    });
  }

  get isOpen() {
    return this.#source !== null;
  }

  get hasResult() {
    return this.#outcome !== null;
  }

  /**
   * @param {string | File} input
   * @param {Reading} reading
   */
  open(input, reading) {
    this.#source = { input, reading };
    this.#index = 0;
    this.#line = reading.puzzles[0].line;
    this.#number.value = '1';
  }

  close() {
    this.#job.cancel();
    this.#browsing.cancel();
    this.#rewording.cancel();
    this.#downloads.release();
    this.#source = this.#kind = this.#outcome = null;
  }

  /** @param {FileRequest['kind']} kind */
  run(kind) {
    if (!this.#source) return;
    const { input } = this.#source;
    const { format, newline } = valuesOf(this.#form);
    // Counts and ratings are a line a puzzle unless they are JSON.
    const layout = kind === 'solve' || format === 'json' ? { format } : {};
    const request = /** @type {FileRequest} */ ({ kind, newline, ...layout });
    const lang = language();
    this.#rewording.cancel();
    this.#kind = kind;
    this.#outcome = null;
    this.#downloads.release();
    this.#session.update();
    this.#job.run(
      (options) => this.#engine.process(input, request, options),
      (result) => {
        this.#outcome = { kind, result, lang };
        announce(say('batchDone', { n: result.total }));
        this.#turnTo(this.#index);
        bringIntoView('batch-result');
        this.reword();
      },
    );
  }

  /** Fetches the faults again if they are in another language. The download stays as it is. */
  reword() {
    const [source, outcome, lang] = [this.#source, this.#outcome, language()];
    this.#rewording.cancel();
    if (!source || !outcome || outcome.lang === lang) return;
    const { kind, result } = outcome;
    if (result.diagnostics.length === 0 || result.seconds > MOST_SECONDS_TO_REWORD) return;
    this.#session.ask(
      this.#rewording,
      (engine, options) => engine.process(source.input, { kind }, options),
      ({ diagnostics }) => (this.#outcome = { kind, result: { ...result, diagnostics }, lang }),
    );
  }

  draw() {
    for (const id of ['batch', 'browser']) show(id, this.#source);
    const source = this.#source;
    this.#onNews([source, this.#outcome, language()], () => {
      const parts = this.#outcome ? summaryOf(this.#outcome, this.#downloads) : [];
      fill(byId('batch-result'), ...parts);
      if (!source) return;
      const { input, reading } = source;
      const detail =
        input instanceof File ? listOf(input.name, sizeText(input.size)) : say('pastedText');
      const title = say('puzzleCount', { n: reading.total });
      fill(byId('batch-headline'), headline(badge('file', 'plain'), title, detail));
    });
    enable('batch-back', this.#index > 0);
    enable('batch-forward', this.#index + 1 < this.#reach);
    const total = source?.reading.total ?? 0;
    const place = listOf(say('ofTotal', { total }), say('line', { line: this.#line }));
    const stopped = this.#index + 1 === this.#reach && this.#reach < total;
    setText('batch-line', stopped ? say('browseLimit') : place);
  }

  /** How many can be browsed: the reader keeps only the first few, a finished job all of them. */
  get #reach() {
    return this.#outcome?.result.total ?? this.#source?.reading.puzzles.length ?? 0;
  }

  /** @param {number} wanted */
  #turnTo(wanted) {
    const [source, outcome] = [this.#source, this.#outcome];
    if (!source) return;
    const index = Number.isInteger(wanted)
      ? Math.max(0, Math.min(wanted, this.#reach - 1))
      : this.#index;
    this.#index = index;
    this.#number.value = String(index + 1);
    this.#session.update();
    this.#session.ask(
      this.#browsing,
      async () => source.reading.puzzles[index] ?? outcome?.result.puzzleAt(index),
      ({ grid, line }) => {
        this.#line = line;
        this.#session.open(grid, { play: false, address: 'replace' });
        if (outcome?.kind === 'solve') this.#session.coach.showSolutions();
      },
    );
  }
}
