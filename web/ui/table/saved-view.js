import { thumbnail } from '../board/thumbnails.js';
import { dayOf, dayText } from '../daily/days.js';
import { clockText } from '../game/clock.js';
import { blanksOf, countFilled, doubtsOf, gridOf, hasProgress } from '../game/game.js';
import { puzzleLink } from '../game/link.js';
import { namesOf } from '../history/names.js';
import { listOf } from '../jobs/results.js';
import { byId, fill, html, setText, show, whenChanged, whenPressed } from '../shell/dom.js';
import { icon } from '../shell/icons.js';
import { bringIntoView } from '../shell/state.js';
import { inTurn } from '../state/store.js';
import { say } from '../words/words.js';
import { discardGame, isDrawing, isUnfinished } from './shelf.js';
import { resumeGame } from './table.js';

/** @import { Page, State, View } from '../state/types.js' */

/** @param {import('./shelf.js').SavedGame} saved */
function titleOf(saved) {
  const { game, fromPicture } = saved;
  const { givens, entries } = game;
  if (hasProgress(game)) {
    return say('savedProgress', { filled: countFilled(entries), blanks: blanksOf(givens).length });
  }
  if (isDrawing(saved)) return say('savedDrawing');
  return say(fromPicture ? 'savedPicture' : 'savedGivens', { n: countFilled(givens) });
}

/**
 * @param {State} state
 * @param {import('./shelf.js').SavedGame} saved
 */
export function describeSaved(state, saved) {
  const { game, played, savedAt } = saved;
  const result = state.history.results[puzzleLink(game)];
  const dealt = result && result.origin !== 'brought' && listOf(...namesOf(state, result));
  const doubts = doubtsOf(game).length;
  const facts = listOf(
    dealt ? titleOf(saved) : dayText(dayOf(savedAt)),
    played > 0 && state.settings.timer === 'shown' && clockText(played - game.restartedAt),
    doubts > 0 && say('savedDoubts', { n: doubts }),
  );
  return { title: dealt || titleOf(saved), facts };
}

/** @param {string} id */
export const goOnWith = (id) => inTurn(resumeGame(id), bringIntoView('header'));

/**
 * @param {Page} page
 * @param {import('./shelf.js').SavedGame} saved
 */
function itemOf({ state, dispatch }, saved) {
  const { id, game } = saved;
  const { title, facts } = describeSaved(state, saved);
  const cross = { class: 'quiet square', 'aria-label': say('delete'), title: say('delete') };
  const resume = () => dispatch(goOnWith(id));
  const discard = () => confirm(say('confirmDelete')) && dispatch(discardGame(id));
  return html(
    'li',
    {},
    thumbnail({ givens: game.givens, rules: game.rules, grid: gridOf(game) }),
    html('div', {}, html('p', {}, title), html('p', { class: 'muted' }, facts)),
    whenPressed(html('button', { class: 'soft small' }, say('resume')), resume),
    whenPressed(html('button', cross, icon('close')), discard),
  );
}

/**
 * The unfinished games other than the one on the board.
 * @type {View}
 */
export function savedGamesView(page) {
  const onNews = whenChanged();
  return (state) => {
    const { shelf, table, shell } = state;
    const others = shelf.games.filter(
      (saved) => saved.id !== table.id && isUnfinished(state, saved),
    );
    show('saved', others.length);
    setText('saved-title', say('savedGames', { n: others.length }));
    // Not at each second that another tab saves, which would take the buttons from under a finger.
    const revisions = others.map(({ id, revision }) => `${id} ${revision}`).join();
    onNews([revisions, shell.language, state.coach.techniques, state.history.results], () => {
      fill(byId('saved-list'), ...others.map((saved) => itemOf(page, saved)));
    });
  };
}
