import { picture } from '../board/picture.js';
import { clockText } from '../game/clock.js';
import { blanksOf, countFilled, doubtsOf, gridOf, hasProgress } from '../game/game.js';
import { listOf } from '../jobs/results.js';
import { byId, fill, html, setText, show, whenChanged, whenPressed } from '../shell/dom.js';
import { icon } from '../shell/icons.js';
import { bringIntoView } from '../shell/state.js';
import { inTurn } from '../state/store.js';
import { locale, say } from '../words/words.js';
import { discardGame, isUnfinished } from './shelf.js';
import { resumeGame } from './table.js';

/** @import { Page, View } from '../state/types.js' */

/** @param {import('./shelf.js').SavedGame} saved */
function titleOf({ game, fromPicture }) {
  const { givens, entries } = game;
  if (hasProgress(game)) {
    return say('savedProgress', { filled: countFilled(entries), blanks: blanksOf(givens).length });
  }
  return say(fromPicture ? 'savedPicture' : 'savedGivens', { n: countFilled(givens) });
}

/**
 * @param {Page} page
 * @param {import('./shelf.js').SavedGame} saved
 */
function itemOf({ dispatch }, saved) {
  const { id, game, played, savedAt } = saved;
  const doubts = doubtsOf(game).length;
  const day = new Date(savedAt).toLocaleDateString(locale(), { month: 'short', day: 'numeric' });
  const when = html(
    'p',
    { class: 'muted' },
    listOf(
      day,
      played > 0 && clockText(played - game.restartedAt),
      doubts > 0 && say('savedDoubts', { n: doubts }),
    ),
  );
  const cross = { class: 'quiet square', 'aria-label': say('delete'), title: say('delete') };
  const resume = () => dispatch(inTurn(resumeGame(id), bringIntoView('header')));
  const discard = () => confirm(say('confirmDelete')) && dispatch(discardGame(id));
  return html(
    'li',
    {},
    picture({ givens: game.givens, rules: game.rules, grid: gridOf(game) }),
    html('div', {}, html('p', {}, titleOf(saved)), when),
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
    onNews([revisions, shell.language], () => {
      fill(byId('saved-list'), ...others.map((saved) => itemOf(page, saved)));
    });
  };
}
