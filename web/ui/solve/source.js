import { CELLS, EMPTY_GRID, hasProgress } from '../game/game.js';
import { failureText } from '../jobs/failure.js';
import { Job } from '../jobs/job.js';
import { bringIntoView, byId, fill, html, typedById, whenChanged } from '../shell/dom.js';
import { language, say } from '../words/words.js';
import { problemList } from './problems.js';

const TYPING_PAUSE_MILLISECONDS = 350;
/** A text box that holds more than this makes the page slow, so such a paste is taken as a file. */
const LONGEST_TEXT = 100_000;
const [FEWEST_ROWS, MOST_ROWS] = [3, 10];

/** @typedef {import('../../engine/types.js').Reading} Reading */

/**
 * Whether pasted text would stand on lines of its own, before or after all that the box holds.
 * @param {HTMLTextAreaElement} box
 * @param {string} text
 */
function standsApart({ value, selectionStart }, text) {
  if (selectionStart === 0) return text.endsWith('\n');
  return selectionStart === value.length && (value.endsWith('\n') || /^\r?\n/.test(text));
}

/** Where puzzles come from: the paste box or a file, through the engine's reader, to the board. */
export class Source {
  box = typedById('paste', HTMLTextAreaElement);
  /** @type {string | File | null} What was last given to read. */
  #input = null;
  /** @type {Reading | null} */
  #reading = null;
  /** @type {string | null} The puzzle that the box last put on the board. */
  #fromBox = null;
  /** @type {string | null} The board's puzzle when the input turned out to hold none. */
  #boardAtRefusal = null;
  #askedForNothing = false;
  #pause = 0;
  #work = Promise.resolve();
  #job = new Job('reading');
  #onNews = whenChanged();
  #engine;
  #session;
  #batch;

  /**
   * @param {import('../../engine/types.js').Engine} engine
   * @param {import('./session.js').Session} session
   * @param {import('./batch.js').Batch} batch
   */
  constructor(engine, session, batch) {
    this.#engine = engine;
    this.#session = session;
    this.#batch = batch;
    this.box.addEventListener('input', (event) => {
      const pasted = event instanceof InputEvent && event.inputType.startsWith('insertFrom');
      clearTimeout(this.#pause);
      this.#job.cancel();
      this.#pause = window.setTimeout(
        () => this.#readBox(),
        pasted ? 0 : TYPING_PAUSE_MILLISECONDS,
      );
    });
    this.box.addEventListener('paste', (event) => this.#onPaste(event));
  }

  /** @param {string | File} input */
  take(input) {
    if (typeof input !== 'string') return this.#read(input);
    if (input.length > LONGEST_TEXT) return this.#read(new File([input], say('pastedText')));
    this.box.value = input;
    return this.#readBox();
  }

  /**
   * Reads the puzzle of a link. The box stays free for the next one, unless the link is at fault.
   * @param {string} text
   */
  async takeLink(text) {
    this.clear();
    await this.#read(text, 'replace');
    if (this.#input !== text || this.#reading?.total || this.box.value) return;
    this.box.value = text;
    this.#onNews = whenChanged();
    this.#session.update();
  }

  /** Makes way for a puzzle that comes from elsewhere. */
  clear() {
    this.#forget();
    this.#batch.close();
    this.box.value = '';
    this.#fromBox = null;
  }

  /**
   * Waits for whatever is being read, and reads again if that failed.
   * @returns {Promise<boolean>} whether the board or the batch now has what the person means
   */
  async ready() {
    if (this.#pause) this.#readBox();
    await this.#work;
    if (this.#input && !this.#reading && this.#refused) await this.#read(this.#input);
    this.#askedForNothing = !this.#input && this.#session.game.givens === EMPTY_GRID;
    this.#session.update();
    return !this.#refused && !this.#askedForNothing;
  }

  /** Fetches the reader's messages again, in the new language. */
  reword() {
    const input = this.#input;
    if (!input || !this.#reading?.diagnostics.length) return;
    this.#work = this.#job.run(
      (options) => this.#engine.read(input, options),
      (reading) => {
        this.#reading = reading;
        this.#session.update();
      },
    );
  }

  draw() {
    const { failure, game } = this.#session;
    const picture = this.#unreadPicture;
    const reading = this.#batch.hasResult || picture ? null : this.#reading;
    const empty = this.#askedForNothing && game.givens === EMPTY_GRID;
    const lines = this.box.value.split('\n', MOST_ROWS).length;
    // The box opens up only while there is something in it to mend.
    this.box.rows = reading?.errors ? Math.max(lines, FEWEST_ROWS) : FEWEST_ROWS;
    this.box.placeholder = say('pasteExample');
    this.#onNews([reading, failure, empty, picture, language()], () => {
      const inBox = typeof this.#input === 'string';
      const advice = (empty && say('nothingToSolve')) || (picture && say('picture'));
      const complaint = failure ? failureText(failure) : advice;
      const file = this.#input instanceof File && reading?.errors ? this.#input.name : '';
      this.box.setAttribute('aria-invalid', String(empty || (inBox && Boolean(reading?.errors))));
      fill(
        byId('paste-problems'),
        complaint && html('p', { class: 'error' }, complaint),
        file && html('h2', { class: 'label' }, file),
        reading && problemList(reading, inBox ? this.box : null),
      );
      if (complaint || reading?.total === 0) bringIntoView('paste-problems');
    });
  }

  /** Once the person has changed the board, it is the board that they mean. */
  get #refused() {
    return this.#boardAtRefusal === this.#session.game.givens;
  }

  /** @param {ClipboardEvent} event */
  #onPaste(event) {
    const { box } = this;
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const file = !text && event.clipboardData?.files[0];
    if (file || text.length > LONGEST_TEXT) {
      event.preventDefault();
      this.take(file || text);
      return;
    }
    // A second puzzle would only spoil the one that it ran into, so it replaces that. Undo works.
    const holdsOne =
      this.#input === box.value && this.#reading?.total === 1 && !this.#reading.errors;
    const inserts = box.selectionStart === box.selectionEnd;
    if (holdsOne && inserts && text.length >= CELLS.length && !standsApart(box, text)) box.select();
  }

  get #unreadPicture() {
    const input = this.#input;
    return input instanceof File && input.type.startsWith('image/') && this.#reading?.total === 0;
  }

  #forget() {
    clearTimeout(this.#pause);
    this.#pause = 0;
    this.#job.cancel();
    this.#input = this.#reading = this.#boardAtRefusal = null;
    this.#askedForNothing = false;
  }

  #readBox() {
    if (this.box.value.trim()) return this.#read(this.box.value);
    this.#forget();
    this.#batch.close();
    this.#withdraw();
    return this.#work;
  }

  /**
   * @param {string | File} input
   * @param {'push' | 'replace'} [address]
   */
  #read(input, address = 'push') {
    this.#forget();
    this.#batch.close();
    this.#input = input;
    this.#boardAtRefusal = this.#session.game.givens;
    this.#session.coach.close();
    this.#work = this.#job.run(
      (options) => this.#engine.read(input, options),
      (reading) => this.#accept(input, reading, address),
    );
    return this.#work;
  }

  /**
   * @param {string | File} input
   * @param {Reading} reading
   * @param {'push' | 'replace'} address
   */
  #accept(input, reading, address) {
    this.#reading = reading;
    if (reading.total === 0) {
      this.#withdraw();
      this.#boardAtRefusal = this.#session.game.givens;
      return;
    }
    const { grid } = reading.puzzles[0];
    this.#boardAtRefusal = null;
    this.#fromBox = input === this.box.value ? grid : null;
    if (!this.#fromBox) this.box.value = '';
    // A phone's keyboard would cover the board.
    if (matchMedia('(pointer: coarse)').matches) this.box.blur();
    if (reading.total > 1) this.#batch.open(input, reading);
    this.#session.open(grid, { play: reading.total === 1, address });
    bringIntoView('board');
  }

  /** The board must not go on showing a puzzle that the box no longer holds, unless it is in play. */
  #withdraw() {
    const { game } = this.#session;
    if (game.givens === this.#fromBox && !hasProgress(game)) this.#session.open(EMPTY_GRID);
    else this.#session.update();
  }
}
