// What spares a player work: mistakes marked at once, singles filled in, and a checkpoint.

import { positionOf } from '../coach/notes.js';
import { askFor, coversBoard, singlesOf } from '../coach/state.js';
import { BLANK, cellsOf, countFilled, enter, gridOf } from '../game/game.js';
import { atCheckpoint, triedCells } from '../game/history.js';
import { learnLayout } from '../game/layouts.js';
import { noteHelp } from '../history/state.js';
import { jobEffect, startJob, stopJob } from '../jobs/job.js';
import { remark } from '../shell/state.js';
import { change, inTurn } from '../state/store.js';
import { changeGame, isPlaying } from '../table/table.js';
import { isFinished, isProper } from '../verdict/analysis.js';

/** @import { Action, Effect, Feature, State } from '../state/types.js' */

/** @param {State} state */
export const takesAid = (state) =>
  isPlaying(state) && isProper(state) && !isFinished(state) && !coversBoard(state);

/**
 * The wrong entries, if the player wants them marked.
 * @param {State} state
 */
function markedMistakes(state) {
  const { report, fresh } = state.analysis;
  const { entries } = state.table.game;
  if (state.settings.mistakes !== 'marked' || !fresh || !takesAid(state)) return [];
  return cellsOf(entries).filter(
    (cell) => ![BLANK, report?.solution?.[cell]].includes(entries[cell]),
  );
}

/** @type {Effect} */
const ownUpToMarking = {
  when: (state) => markedMistakes(state).length > 0 && [state.table.visit],
  run: () => noteHelp('mistakes'),
};

export const fillSingles = startJob('singles', {});

/** One move, which goes on until no single is left. A mistake is pointed out instead. */
const findSingles = jobEffect('singles', async (_, world, { table, coach }) => {
  let { game } = table;
  await learnLayout(game.rules, world);
  const techniques = singlesOf(game);
  for (let at = 0; at < techniques.length; at++) {
    const request = { ...positionOf(game, coach.notes), technique: techniques[at] };
    const hint = await world.engine.hint(request, world.options);
    if ('cells' in hint && game === table.game) return askFor('hint');
    if (hint.kind !== 'step') continue;
    for (const { cell, digit } of hint.steps.flatMap((step) => step.placements)) {
      game = enter(game, cell, digit);
    }
    at = -1;
  }
  const n = countFilled(gridOf(game)) - countFilled(gridOf(table.game));
  if (n === 0) return remark('noSingles');
  return inTurn(
    noteHelp('singles'),
    changeGame((now) => (now === table.game ? game : now)),
    remark('singlesFilled', { n }),
  );
});

export const setCheckpoint = inTurn(
  changeGame((game) => ({ ...game, checkpoint: 1 })),
  remark('checkpointSet'),
);

export const keepMoves = changeGame((game) => ({ ...game, checkpoint: 0 }));

/**
 * A move like any other, so Undo brings the guess back.
 * @type {Action}
 */
export const backToCheckpoint = (state) =>
  inTurn(
    changeGame(() => atCheckpoint(state.table)),
    remark('atCheckpoint'),
  )(state);

/** @type {Feature} */
export const aids = {
  follow: (state, before) =>
    state.table.game === before.table.game ? state : stopJob('singles')(state),
  effects: [
    ownUpToMarking,
    {
      ...findSingles,
      failed: (failure) => inTurn(stopJob('singles'), change('shell', { failure })),
    },
  ],
  scene(scene, state) {
    const tried = isFinished(state) ? [] : triedCells(state.table);
    return { ...scene, flags: { ...scene.flags, tried, wrong: markedMistakes(state) } };
  },
  key({ key, control }, state) {
    if (control || !takesAid(state)) return undefined;
    return { r: fillSingles, t: state.table.game.checkpoint ? backToCheckpoint : setCheckpoint }[
      key
    ];
  },
};
