import { byId, fill, html, keepingFocus, whenChanged, whenPressed } from '../shell/dom.js';
import { say } from '../words/words.js';
import { failureText } from './failure.js';
import { markField } from './form.js';
import { cancelJob } from './job.js';

/** @import { Page, State } from '../state/types.js' */

/**
 * A job's place on the page: progress, speed and Cancel, or why it failed.
 * @param {Page} page
 * @param {string} name
 * @param {string} id of the element that shows it
 * @param {HTMLFormElement} [form] a failure that names one of its fields is shown beside that
 * @returns {(state: State) => void}
 */
export function jobView({ dispatch }, name, id, form) {
  const root = byId(id);
  const bar = html('progress');
  const speed = html('span', { class: 'muted' });
  const cancel = html('button', { type: 'button', class: 'small push' });
  whenPressed(cancel, () => dispatch(cancelJob(name)));
  const onNewStatus = whenChanged();
  /** @type {HTMLElement | undefined} */
  let opener;

  /** @param {State['jobs'][string]} job */
  function partsOf(job) {
    if (form) markField(form);
    if (job?.status === 'running') return [bar, html('div', { class: 'row' }, speed, cancel)];
    if (job?.status === 'cancelled') {
      return [html('p', { class: 'muted', role: 'status' }, say('cancelled'))];
    }
    if (!job) return [];
    const text = failureText(job.error);
    const { field, end } = /** @type {{field?: string, end?: string}} */ (job.error);
    const marked = form && markField(form, end === 'high' ? `${field}High` : field, text);
    return marked ? [] : [html('p', { class: 'error', role: 'alert' }, text)];
  }

  return ({ jobs, shell }) => {
    const job = jobs[name];
    const running = job?.status === 'running';
    onNewStatus([running || job, shell.language], () => {
      const focused = document.activeElement;
      if (running && focused instanceof HTMLElement && focused !== cancel) opener = focused;
      root.classList.toggle('running', running);
      bar.setAttribute('aria-label', say('progress'));
      cancel.textContent = say('cancel');
      keepingFocus(
        () => fill(root, ...partsOf(job)),
        () => opener,
      );
    });
    if (!running) return;
    const { progress } = job;
    const rate = Math.round(progress?.perSecond ?? 0);
    bar.value = progress?.fraction ?? 0;
    speed.textContent = progress
      ? say(rate ? 'speed' : 'doneSoFar', { done: progress.done, rate })
      : say('starting');
  };
}
