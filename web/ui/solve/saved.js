import { picture } from '../board/picture.js';
import { clockText } from '../game/clock.js';
import { CELLS, countFilled, gridOf } from '../game/game.js';
import { removeRecord, savedGames } from '../game/record.js';
import { listOf } from '../jobs/results.js';
import {
  byId,
  fill,
  html,
  keepingFocus,
  setText,
  show,
  whenChanged,
  whenPressed,
} from '../shell/dom.js';
import { icon } from '../shell/icons.js';
import { language, locale, say } from '../words/words.js';

/**
 * @param {import('../game/record.js').Saved} record
 * @param {() => void} resume
 * @param {() => void} remove
 */
function itemOf({ game, seconds, savedAt }, resume, remove) {
  const blanks = CELLS.length - countFilled(game.givens);
  const progress = say('savedProgress', { filled: countFilled(game.entries), blanks });
  const day = new Date(savedAt).toLocaleDateString(locale(), { month: 'short', day: 'numeric' });
  const when = html('p', { class: 'muted' }, listOf(day, clockText(seconds)));
  const cross = { class: 'quiet square', 'aria-label': say('delete'), title: say('delete') };
  return html(
    'li',
    {},
    picture(game.givens, gridOf(game)),
    html('div', {}, html('p', {}, progress), when),
    whenPressed(html('button', { class: 'soft small' }, say('resume')), resume),
    whenPressed(html('button', cross, icon('close')), remove),
  );
}

/**
 * The games in progress other than the one being played.
 * @param {import('./session.js').Session} session
 * @param {(givens: string) => void} open
 * @returns {() => void} draws them
 */
export function startSavedGames(session, open) {
  /** @param {string} givens */
  function remove(givens) {
    if (!confirm(say('confirmDelete'))) return;
    removeRecord(givens);
    keepingFocus(list, () => byId(byId('saved').hidden ? 'solve' : 'saved-title'));
  }

  function list() {
    const others = savedGames().filter(({ game }) => game.givens !== session.game.givens);
    const items = others.map((record) => {
      const { givens } = record.game;
      return itemOf(
        record,
        () => open(givens),
        () => remove(givens),
      );
    });
    show('saved', others.length);
    setText('saved-title', say('savedGames', { n: others.length }));
    fill(byId('saved-list'), ...items);
  }

  addEventListener('storage', list);
  const onNewPuzzle = whenChanged();
  return () => onNewPuzzle([session.game.givens, language()], list);
}
