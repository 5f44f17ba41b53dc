import { clockText } from '../game/clock.js';
import { setSetting } from '../settings/state.js';
import { byId, setText, show, whenPressed } from '../shell/dom.js';
import { say } from '../words/words.js';
import { isPlaying, shownSeconds } from './table.js';

/** @type {import('../state/types.js').View} */
export function timerView(page) {
  const hidden = () => page.state.settings.timer === 'hidden';
  whenPressed(byId('timer'), () =>
    page.dispatch(setSetting('timer', hidden() ? 'shown' : 'hidden')),
  );

  return (state) => {
    const action = say(hidden() ? 'showTimer' : 'hideTimer');
    show('timer', isPlaying(state));
    setText('time', hidden() ? '' : clockText(shownSeconds(state.table)));
    setText('timer-action', action);
    byId('timer').title = action;
  };
}
