import { byId, fill, html, keepingFocus, whenPressed } from '../shell/dom.js';
import { Latest } from '../shell/latest.js';
import { language, onLanguage, say } from '../words/words.js';
import { failureText } from './failure.js';
import { markField } from './form.js';

/** Faster figures cannot be read, and drawing them takes time from the workers. */
const REDRAW_MILLISECONDS = 200;

/** @typedef {import('../../engine/types.js').JobOptions} JobOptions */

/** A long request with its place on the page: progress, speed and Cancel, or why it failed. */
export class Job {
  #latest = new Latest();
  #root;
  #form;
  /** @type {HTMLElement | undefined} */
  #opener;

  /**
   * @param {string} id
   * @param {HTMLFormElement} [form] a failure that names one of its fields is shown beside that
   */
  constructor(id, form) {
    this.#root = byId(id);
    this.#form = form;
    onLanguage(() => {
      const cancel = this.#root.querySelector('button');
      if (cancel) cancel.textContent = say('cancel');
      else this.#clear();
    });
  }

  get running() {
    return this.#root.querySelector('progress') !== null;
  }

  cancel() {
    this.#latest.cancel();
    this.#clear();
  }

  /**
   * Replaces the request before it, if that is still running.
   * @template T
   * @param {(options: JobOptions) => Promise<T>} request
   * @param {(result: T) => unknown} done
   */
  run(request, done) {
    this.#clear();
    if (document.activeElement instanceof HTMLElement) this.#opener = document.activeElement;
    const onProgress = this.#showProgress();
    return this.#latest.run(
      (signal) => request({ signal, lang: language(), onProgress }),
      (result) => {
        this.#clear();
        return done(result);
      },
      (error) => this.#fail(error),
    );
  }

  #showProgress() {
    const bar = html('progress', { value: 0, 'aria-label': say('progress') });
    const speed = html('span', { class: 'muted' }, say('starting'));
    const cancel = whenPressed(html('button', { type: 'button', class: 'small push' }), () => {
      this.cancel();
      fill(this.#root, html('p', { class: 'muted', role: 'status' }, say('cancelled')));
    });
    fill(this.#root, bar, html('div', { class: 'row' }, speed, fill(cancel, say('cancel'))));
    let drawnAt = -Infinity;
    return (/** @type {import('../../engine/types.js').Progress} */ progress) => {
      if (performance.now() - drawnAt < REDRAW_MILLISECONDS) return;
      drawnAt = performance.now();
      bar.value = progress.fraction;
      speed.textContent = say('speed', {
        done: progress.done,
        rate: Math.round(progress.perSecond),
      });
    };
  }

  #clear() {
    keepingFocus(
      () => fill(this.#root),
      () => this.#opener,
    );
    if (this.#form) markField(this.#form);
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#clear();
    const text = failureText(error);
    const { field } = /** @type {{field?: string}} */ (error);
    if (this.#form && markField(this.#form, field, text)) return;
    fill(this.#root, html('p', { class: 'error', role: 'alert' }, text));
  }
}
