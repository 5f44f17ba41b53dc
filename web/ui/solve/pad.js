import { DIGITS, gridOf } from '../game/game.js';
import { bindButtons, byId, enable, fill, html, show, whenPressed } from '../shell/dom.js';
import { togglePencil, travel, typeDigit } from './moves.js';

/**
 * The digits and the tools beside them.
 * @param {import('./session.js').Session} session
 * @returns {() => void} draws them
 */
export function startPad(session) {
  const keys = DIGITS.map((digit) =>
    whenPressed(html('button', {}, String(digit)), () => typeDigit(session, digit)),
  );
  fill(byId('digits'), ...keys);
  // A click on the pad leaves the focus on the board, where the next key press belongs.
  byId('pad').addEventListener('mousedown', (event) => event.preventDefault());
  bindButtons({
    undo: () => travel(session, 'undo'),
    redo: () => travel(session, 'redo'),
    erase: () => typeDigit(session, 0, { stay: true }),
    skip: () => typeDigit(session, 0),
    pencil: () => togglePencil(session),
    'fill-marks': () => session.fillMarks(),
    verify: () => session.coach.checkEntries(),
  });

  return () => {
    const { table, coach, selected, pencil, game } = session;
    show('pad', !coach.coversBoard && !session.finished && (table.playing || selected !== null));
    for (const id of ['pencil', 'fill-marks', 'verify']) show(id, table.playing);
    show('keys', table.playing && !session.finished);
    show('skip', !table.playing);
    enable('undo', table.history.canUndo);
    enable('redo', table.history.canRedo);
    byId('pencil').setAttribute('aria-pressed', String(pencil));
    byId('digits').classList.toggle('pencil', pencil && table.playing);
    const grid = [...gridOf(game)];
    keys.forEach((key) => {
      const used = grid.filter((digit) => digit === key.textContent).length;
      key.classList.toggle('spent', table.playing && used >= DIGITS.length);
    });
  };
}
