// The board on the page: what it shows, and what the pointer and the focus do on it.

import { gridOf, isEmpty } from '../game/game.js';
import { select, selectAlso, tapCell } from '../play/moves.js';
import { announce, byId, whenChanged } from '../shell/dom.js';
import { inTurn } from '../state/store.js';
import { isPlaying } from '../table/table.js';
import { Board, describeCell } from './board.js';

/** @import { Page, View } from '../state/types.js' */
/** @import { Scene } from './board.js' */

/**
 * The game, with whatever each feature lays over it.
 * @param {Page} page
 */
export function sceneOf({ state, features }) {
  const { game } = state.table;
  /** @type {Scene} */
  const plain = { ...game, grid: gridOf(game), flags: {} };
  return features.reduce((scene, feature) => feature.scene?.(scene, state) ?? scene, plain);
}

/**
 * @param {Page} page
 * @param {Board} board
 */
function listen(page, { cells }) {
  const root = byId('board');
  /** @param {EventTarget | null} target */
  const cellOf = (target) => cells.findIndex((element) => element === target);
  let [pressing, dragFrom] = [false, -1];

  // A tap becomes a mousedown only once it is known not to be a scroll.
  root.addEventListener('mousedown', ({ target, button, shiftKey, ctrlKey, metaKey }) => {
    pressing = true;
    const cell = cellOf(target);
    if (cell >= 0 && button === 0) page.dispatch(tapCell(cell, shiftKey || ctrlKey || metaKey));
  });
  addEventListener('mouseup', () => (pressing = false));
  root.addEventListener('focusin', ({ target }) => {
    const cell = cellOf(target);
    const { hand, table } = page.state;
    // Tab on its way past an empty board must not bring up the pad, with all its stops.
    const current = hand.selection.at(-1) ?? (isEmpty(table.game) ? 0 : -1);
    if (!pressing && cell !== current && cell >= 0) page.dispatch(select([cell]));
  });
  root.addEventListener('pointerdown', ({ target, pointerType }) => {
    dragFrom = pointerType !== 'touch' || page.state.hand.several ? cellOf(target) : -1;
  });
  addEventListener('pointerup', () => (dragFrom = -1));
  root.addEventListener('pointermove', ({ buttons, clientX, clientY }) => {
    if (dragFrom < 0 || buttons !== 1 || !isPlaying(page.state)) return;
    const cell = cellOf(document.elementFromPoint(clientX, clientY));
    if (cell < 0 || cell === dragFrom) return;
    page.dispatch(inTurn(selectAlso(dragFrom), selectAlso(cell)));
    dragFrom = cell;
  });
}

/** @type {View} */
export function boardView(page) {
  const root = byId('board');
  const board = new Board(root);
  listen(page, board);
  const [onNews, onSpoken] = [whenChanged(), whenChanged()];

  return (state) => {
    const { shell, table, jobs: _jobs, shelf: _shelf, ...others } = state;
    const { selection, several } = state.hand;
    // Not at each tick of the clock or of a job.
    onNews([table.game, table.mode, shell.language, ...Object.values(others)], () => {
      board.draw(sceneOf(page), selection);
      root.classList.toggle('several', several && isPlaying(state));
      if (root.contains(document.activeElement)) board.cells[selection.at(-1) ?? -1]?.focus();
    });
    const { spoken } = shell;
    onSpoken([spoken], () => {
      if (spoken && 'cell' in spoken) {
        announce(describeCell({ ...sceneOf(page), flags: {} }, spoken.cell));
      }
    });
  };
}
