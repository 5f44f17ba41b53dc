import { EVERY_LEVEL } from '../../engine/names.js';
import { jobView } from '../jobs/job-view.js';
import { kindText } from '../rules/kind.js';
import { kindPicker } from '../rules/picker.js';
import { bindButtons, byId, fill, html, show, whenChanged, whenPressed } from '../shell/dom.js';
import { icon } from '../shell/icons.js';
import { chooseKind, playAnother, startNewGame } from './new-game.js';

/** @type {import('../state/types.js').View} */
export function newGameView(page) {
  const buttons = EVERY_LEVEL.map((level) =>
    whenPressed(html('button', { id: `new-${level}`, class: 'soft', 'data-word': level }), () => {
      const { kind } = page.state.newGames;
      page.dispatch(startNewGame({ origin: 'new', topic: '', level, kind }));
    }),
  );
  fill(byId('levels'), ...buttons);
  bindButtons({
    new: () => page.dispatch(playAnother),
    'choose-kind'() {
      const opens = byId('new-kind').hidden;
      show('new-kind', opens);
      byId('choose-kind').setAttribute('aria-expanded', String(opens));
    },
  });
  const drawKind = kindPicker(byId('new-kind'), (kind) => page.dispatch(chooseKind(kind)));
  const drawJob = jobView(page, 'newGame', 'new-game-job');
  const drawPracticeJob = jobView(page, 'practice', 'new-practice-job');
  const onNews = whenChanged();

  return (state) => {
    const { kind } = state.newGames;
    onNews([kind, state.shell.language], () => {
      fill(byId('choose-kind'), kindText(kind), icon('down'));
      drawKind(kind);
    });
    drawJob(state);
    drawPracticeJob(state);
  };
}
