// The list of lessons, and the one that is suggested.

import { techniqueName } from '../history/names.js';
import { byId, fill, html, show, whenChanged } from '../shell/dom.js';
import { badge, icon } from '../shell/icons.js';
import { say } from '../words/words.js';
import { chaptersOf, courseOf } from './course.js';
import { DRILLS_TO_LEARN, isLearnt } from './progress.js';
import { lessonLink, openTechnique, suggestedLesson } from './state.js';

/** @import { State, View } from '../state/types.js' */

/**
 * A dot for each drill that it takes, and then a tick.
 * @param {State} state
 * @param {string} id
 */
export function progressMark({ learn: { drills } }, id) {
  const n = drills[id]?.passed ?? 0;
  const dots = Array.from({ length: DRILLS_TO_LEARN }, (_, at) =>
    html('i', at < n ? {} : { class: 'due' }),
  );
  const [label, parts] = isLearnt(drills, id)
    ? [say('learnt'), [icon('check')]]
    : [say('drillsPassed', { n, count: DRILLS_TO_LEARN }), dots];
  return html('span', { class: 'dots', role: 'img', 'aria-label': label, title: label }, ...parts);
}

/**
 * @param {State} state
 * @param {string} id of a link
 */
export function drawSuggestion(state, id) {
  const next = suggestedLesson(state);
  show(id, next);
  if (!next) return;
  const why = next.hints > 0 ? say('suggestedByHints', { n: next.hints }) : say('nextLesson');
  const title = html('b', {}, say('learnThis', { name: techniqueName(state, next.id) }));
  const words = html('span', {}, title, html('small', {}, why));
  fill(byId(id), badge('hint', 'plain'), words, icon('forward'));
  byId(id).setAttribute('href', `#${lessonLink(next.id)}`);
}

/**
 * @param {State} state
 * @param {ReturnType<typeof chaptersOf>[number]} chapter
 */
function chapterCard(state, { name, techniques }) {
  const items = techniques.map(({ id, name }) =>
    html(
      'li',
      {},
      html('a', { href: `#${lessonLink(id)}` }, html('span', {}, name), progressMark(state, id)),
    ),
  );
  return html(
    'section',
    { class: 'card' },
    html(
      'div',
      {},
      html('h2', {}, say(`${name}Chapter`)),
      html('p', { class: 'muted' }, say(`${name}About`)),
    ),
    html('ul', { class: 'lines-list' }, ...items),
  );
}

/** @type {View} */
export function courseView() {
  const onNews = whenChanged();
  return (state) => {
    const { coach, learn, history, shell } = state;
    if (shell.tab !== 'learn') return;
    show('course', !openTechnique(state));
    onNews([coach.techniques, learn.drills, history.results], () => {
      drawSuggestion(state, 'course-next');
      const cards = chaptersOf(courseOf(state)).map((chapter) => chapterCard(state, chapter));
      fill(byId('chapters'), ...cards);
    });
  };
}
