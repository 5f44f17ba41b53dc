// The first screen, which stands in the place of an empty board.

import { isBrowsing } from '../batch/browsing.js';
import { isEmpty } from '../game/game.js';
import { runningRequest } from '../jobs/job.js';
import { isUnderHand, select } from '../play/moves.js';
import { bringIntoView, focusOn } from '../shell/state.js';
import { change, inTurn } from '../state/store.js';
import { clearBoard } from '../table/table.js';

/** @param {import('../state/types.js').State} state */
export const isAtHome = (state) =>
  isEmpty(state.table.game) &&
  !isUnderHand(state) &&
  !isBrowsing(state) &&
  !runningRequest(state, 'read')?.link;

/** The first screen itself shows that the game is kept. */
export const goHome = inTurn(clearBoard, bringIntoView('header'), (state) =>
  state.shell.remark?.word === 'gameKept' ? change('shell', { remark: null })(state) : state,
);

export const typeOneIn = inTurn(select([0]), bringIntoView('header'), focusOn('board'));
