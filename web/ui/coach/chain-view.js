// The reasoning under a step's sentence: its cases, link by link, and its inner steps.

import {
  announce,
  bindButtons,
  byId,
  enable,
  fill,
  html,
  keepingFocus,
  setText,
  show,
  whenChanged,
  whenPressed,
} from '../shell/dom.js';
import { bringIntoView } from '../shell/state.js';
import { change, inTurn } from '../state/store.js';
import { say } from '../words/words.js';
import { figureOf } from './figure/figure.js';
import { legend } from './figure/legend.js';
import { isShape, nextLink, openInner, startOf } from './focus.js';
import { drawnStep, inFocus } from './state.js';

/** @import { Step } from '../../engine/types.js' */
/** @import { View } from '../state/types.js' */
/** @import { Focus } from './focus.js' */

/** @typedef {{outermost: Step, step: Step, focus: Focus, look: (focus: Focus) => void}} Looking */

/** @param {Looking} _ */
function caseChoices({ step, focus, look }) {
  const indices = [...(isShape(step) ? [null] : []), ...step.cases.keys()];
  if (indices.length < 2) return [];
  return indices.map((index) => {
    const name = index === null ? say('wholePattern') : say('caseNumber', { index: index + 1 });
    const input = html('input', { type: 'radio', name: 'case', value: String(index) });
    input.addEventListener('change', () => look({ ...focus, ...startOf(step, index) }));
    return html('label', {}, input, html('span', {}, name));
  });
}

/**
 * @param {Looking} _
 * @param {number} link the claim that the inner step gives, to come back to
 * @param {number} index
 */
function innerButton({ outermost, step, focus, look }, link, index) {
  const name = say('openInner', { index: index + 1, name: step.inner?.[index].step.name ?? '' });
  const button = html('button', { class: 'soft inner' }, name);
  return whenPressed(button, () => look(openInner(outermost, { ...focus, link }, index)));
}

/**
 * The case as an outline, each line of which turns the drawing to its link.
 * @param {Looking} looking
 */
function outline(looking) {
  const { step, focus, look } = looking;
  if (focus.case === null) return step.details.map((line) => html('li', {}, line));
  return step.cases[focus.case].claims.map(({ text, inner }, link) =>
    html(
      'li',
      {},
      whenPressed(html('button', { class: 'claim' }, text), () => look({ ...focus, link })),
      inner !== undefined && innerButton(looking, link, inner),
    ),
  );
}

/** @param {Looking} looking */
function drawLink(looking) {
  const { step, focus } = looking;
  const claims = focus.case === null ? [] : step.cases[focus.case].claims;
  const { link } = focus;
  const place = link !== null && say('linkOf', { index: link + 1, count: claims.length });
  setText('link-place', place || '');
  show('link-state', place);
  enable('link-back', step.cases.length > 0 && nextLink(step, focus, -1));
  enable('link-forward', step.cases.length > 0 && nextLink(step, focus, 1));
  for (const input of byId('chain-cases').querySelectorAll('input')) {
    input.checked = input.value === String(focus.case);
  }
  const { text = '', inner } = claims[link ?? -1] ?? {};
  const opener = link !== null && inner !== undefined && innerButton(looking, link, inner);
  const words = html('p', text ? {} : { class: 'muted' }, text || say('followChain'));
  fill(byId('link-text'), words, opener);
  fill(byId('chain-legend'), legend(figureOf(step, focus)));
  if (text) announce(`${place}. ${text}`);
}

/** @type {View} */
export function chainView(page) {
  /** @param {Focus | null | undefined} focus */
  function look(focus) {
    if (!focus) return;
    // Into an inner step or out of it, the words change their place and their length.
    const moved = focus.within !== page.state.coach.focus?.within;
    const words = focus.within ? 'inner' : 'link-pager';
    page.dispatch(inTurn(change('coach', { focus }), moved && bringIntoView(words)));
  }
  /** @param {(step: Step, focus: Focus) => Focus | null | undefined} move */
  const moving = (move) => () => {
    const now = inFocus(page.state.coach);
    if (now) look(move(now.step, now.focus));
  };
  bindButtons({
    'link-back': moving((step, focus) => nextLink(step, focus, -1)),
    'link-forward': moving((step, focus) => nextLink(step, focus, 1)),
    'link-whole': moving((_, focus) => ({ ...focus, link: null })),
    'inner-close': moving((_, focus) => focus.within?.focus),
  });
  const [onStep, onCase, onLink] = [whenChanged(), whenChanged(), whenChanged()];

  /** @type {(looking: Looking, language: string) => void} */
  function draw(looking, language) {
    const { outermost, step, focus } = looking;
    const which = [outermost, focus.within, language];
    onStep(which, () => {
      const choices = caseChoices(looking);
      show('chain-cases', fill(byId('chain-cases'), ...choices).hasChildNodes());
      show('link-pager', step.cases.length > 0);
      show('inner', focus.within);
      const index = (focus.within?.index ?? 0) + 1;
      setText('inner-title', say('innerStep', { index, name: step.name }));
      setText('inner-text', step.sentence);
    });
    onCase([...which, focus.case], () => {
      show('reasoning', fill(byId('claims'), ...outline(looking)).hasChildNodes());
    });
    onLink([...which, focus.case, focus.link], () => drawLink(looking));
  }

  return ({ coach, shell }) => {
    const [outermost, now] = [drawnStep(coach), inFocus(coach)];
    show('chain', now);
    if (!outermost || !now) return;
    keepingFocus(
      () => draw({ outermost, ...now, look }, shell.language),
      () => byId(now.focus.within ? 'inner-close' : 'link-forward'),
    );
  };
}
