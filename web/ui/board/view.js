// The board on the page: what it shows, and what the pointer and the focus do on it.

import { gridOf, isEmpty } from '../game/game.js';
import { isAtHome } from '../home/state.js';
import { dragOver, isOutlining, select, selectsSeveral } from '../play/hand.js';
import { tapCell } from '../play/moves.js';
import { announce, byId, whenChanged } from '../shell/dom.js';
import { Board } from './board.js';
import { describeCell } from './describe.js';
import { geometryOf } from './geometry.js';

/** @import { Page, State, View } from '../state/types.js' */
/** @import { Scene } from './board.js' */

/** Of a cell's width. A drag that only cuts a corner does not take the cell. */
const DRAG_REACH = 0.55;

/** @param {State} state */
const dragsByTouch = (state) => isOutlining(state) || (state.hand.several && selectsSeveral(state));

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
function listen(page, board) {
  const root = byId('board');
  /** @param {EventTarget | null} target */
  const cellOf = (target) => board.cells.findIndex((element) => element === target);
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
    dragFrom = pointerType !== 'touch' || dragsByTouch(page.state) ? cellOf(target) : -1;
  });
  addEventListener('pointerup', () => (dragFrom = -1));
  root.addEventListener('pointermove', ({ buttons, clientX, clientY }) => {
    if (dragFrom < 0 || buttons !== 1 || !selectsSeveral(page.state)) return;
    const cell = cellOf(document.elementFromPoint(clientX, clientY));
    if (cell < 0 || cell === dragFrom) return;
    const { x, y, width } = board.cells[cell].getBoundingClientRect();
    if (Math.hypot(clientX - x - width / 2, clientY - y - width / 2) > DRAG_REACH * width) return;
    page.dispatch(dragOver(dragFrom, cell));
    dragFrom = page.state.hand.resting ? -1 : cell;
  });
}

/** @type {View} */
export function boardView(page) {
  const root = byId('board');
  const board = new Board(root);
  listen(page, board);
  const [onNews, onZoom, onSpoken] = [whenChanged(), whenChanged(), whenChanged()];

  return (state) => {
    if (isAtHome(state) && board.cells.length === 0) return;
    const { shell, table, jobs: _jobs, shelf: _shelf, ...others } = state;
    const { selection, zoomed } = state.hand;
    // Not at each tick of the clock or of a job, nor behind the first screen.
    const slices = isAtHome(state) ? [] : Object.values(others);
    onNews([slices.length, table.game, table.mode, shell.language, ...slices], () => {
      const scene = sceneOf(page);
      board.draw(scene, selection);
      root.classList.toggle('several', dragsByTouch(state));
      root.classList.toggle('zoomed', zoomed && !isOutlining(state));
      if (root.contains(document.activeElement)) board.cells[selection.at(-1) ?? -1]?.focus();
      const { placed = [], pattern = [], unit = [], wrong = [] } = scene.rulers ? scene.flags : {};
      const [told] = [...placed, ...pattern, ...unit, ...wrong];
      onZoom([zoomed, told], () => zoomed && board.centreOn(told ?? selection.at(-1) ?? 0));
    });
    const { spoken } = shell;
    onSpoken([spoken], () => {
      if (spoken && 'cell' in spoken) {
        announce(
          describeCell(geometryOf(table.game), { ...sceneOf(page), flags: {} }, spoken.cell),
        );
      }
    });
  };
}
