import { isBackupDue, saveBackup } from '../backup/state.js';
import { todayOf } from '../daily/state.js';
import { isDealt } from '../history/state.js';
import { streaksOf, winsIn } from '../history/statistics.js';
import { openStatistics } from '../history/view.js';
import { listOf } from '../jobs/results.js';
import { drawSuggestion } from '../learn/course-view.js';
import { bindButtons, byId, fill, html, show, whenChanged } from '../shell/dom.js';
import { badge, icon } from '../shell/icons.js';
import { describeSaved, goOnWith } from '../table/saved-view.js';
import { isUnfinished } from '../table/shelf.js';
import { say } from '../words/words.js';
import { goHome, isAtHome, typeOneIn } from './state.js';

/** @import { State, View } from '../state/types.js' */

/** @param {State} state */
const latestGame = (state) => state.shelf.games.find((saved) => isUnfinished(state, saved));

/**
 * @param {string} id
 * @param {Element} sign
 * @param {string} title
 * @param {string} note
 * @param {Element | string} [action]
 */
const drawCard = (id, sign, title, note, action = icon('forward')) =>
  fill(byId(id), sign, html('span', {}, html('b', {}, title), html('small', {}, note)), action);

/** @param {State} state */
function draw(state) {
  const latest = latestGame(state);
  show('continue', latest);
  if (latest) {
    const { title, facts } = describeSaved(state, latest);
    drawCard('continue', badge('play', 'plain'), title, facts, say('continue'));
  }
  drawSuggestion(state, 'home-lesson');
  const wins = winsIn(state.history.results);
  const { current } = streaksOf(wins, todayOf(state));
  const figures = listOf(
    say('winCount', { n: wins.length }),
    current > 1 && say('daysInARow', { n: current }),
  );
  drawCard('open-statistics', badge('chart', 'plain'), say('statistics'), figures);
  show('backup-due', isBackupDue(state));
}

/** @type {View} */
export function homeView(page) {
  const { dispatch } = page;
  bindButtons({
    continue: () => dispatch(goOnWith(String(latestGame(page.state)?.id))),
    'go-home': () => dispatch(goHome),
    'type-in': () => dispatch(typeOneIn),
    'open-statistics': () => dispatch(openStatistics),
    'home-backup': () => dispatch(saveBackup),
  });
  const onNews = whenChanged();

  return (state) => {
    const { shelf, history, learn, coach, backup, shell } = state;
    const atHome = isAtHome(state);
    for (const id of ['home', 'home-more', 'type-in']) show(id, atHome);
    show('board', !atHome);
    byId('solve-panel').classList.toggle('at-home', atHome);
    byId('solve-panel').classList.toggle('dealt', isDealt(state));
    const news = [shelf, history.results, learn.drills, coach.techniques, backup, shell.language];
    if (atHome) onNews([...news, todayOf(state)], () => draw(state));
  };
}
