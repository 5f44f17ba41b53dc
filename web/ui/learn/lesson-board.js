// The board of a lesson: what it shows, and what the pointer and the keys do on it.

import { Board } from '../board/board.js';
import { isPlainToSee } from '../coach/figure/sight.js';
import { stepScene } from '../coach/scene.js';
import { singlesOf } from '../coach/state.js';
import { bitOf, EMPTY_GRID, newGame, zerosFor } from '../game/game.js';
import { destinationOf, meaningOf } from '../play/keys.js';
import { byId } from '../shell/dom.js';
import { drawnIn, pressDigit, selectCell } from './state.js';

/** @import { Scene } from '../board/board.js' */
/** @import { Page } from '../state/types.js' */
/** @import { Learn } from './state.js' */

const SIZE = 9;

/**
 * @param {Learn} learn
 * @returns {Scene}
 */
function sceneOf(learn) {
  const { exercise, made, lit } = learn;
  const game = exercise?.game ?? newGame(EMPTY_GRID);
  const plain = { ...game, grid: game.givens, flags: {}, rulers: true };
  if (!exercise) return plain;
  const [first] = exercise.steps;
  const drawn = drawnIn(learn);
  const none = zerosFor(game.givens);
  if (drawn) {
    const { step, focus } = drawn;
    return {
      ...stepScene(plain, step, focus, isPlainToSee(step) ? none : step.marks),
      readOnly: true,
    };
  }
  // With the candidates written in, a single would be no exercise.
  const marks = [...(singlesOf(game).includes(first.technique) ? none : first.marks)];
  for (const { cell, digit } of made) marks[cell] &= ~bitOf(digit);
  const flags = { placed: made.map(({ cell }) => cell) };
  return { ...plain, grid: first.grid, marks, filled: marks, flags, heldDigit: lit };
}

/**
 * @param {Page} page
 * @returns {(learn: Learn) => void}
 */
export function lessonBoard(page) {
  const root = byId('lesson-board');
  const board = new Board(root);
  const focused = () => board.cells.findIndex((element) => element === document.activeElement);
  const select = () => focused() >= 0 && page.dispatch(selectCell(focused()));
  for (const event of ['focusin', 'click']) root.addEventListener(event, select);
  byId('lesson').addEventListener('keydown', (event) => {
    const { key } = meaningOf(event);
    const control = event.ctrlKey || event.metaKey;
    const cell = focused() >= 0 ? destinationOf({ key, control }, focused(), SIZE) : undefined;
    if (cell !== undefined) board.cells[cell].focus();
    else if (/^[1-9]$/.test(key) && !control && !event.altKey) {
      select();
      page.dispatch(pressDigit(Number(key)));
    } else return;
    event.preventDefault();
  });

  return (learn) => board.draw(sceneOf(learn), learn.selected === null ? [] : [learn.selected]);
}
