// Steps of the random play: moves on the board.
import assert from 'node:assert/strict';
import { CELLS } from '../../../../web/ui/game/game.js';
import { mend } from '../../../../web/ui/picture/mending.js';
import * as aids from '../../../../web/ui/play/aids.js';
import * as moves from '../../../../web/ui/play/moves.js';
import { change } from '../../../../web/ui/state/store.js';
import * as table from '../../../../web/ui/table/table.js';
import { correct } from '../../../../web/ui/verdict/analysis.js';
import { blanksOf, EASY, EASY_SOLUTION, EMPTY, MISTYPED, PEERS } from '../../page/puzzles.js';

export const SLIP = [...EASY].findIndex((digit, cell) => digit !== MISTYPED[cell]);
export const MEND_SLIP = correct({ cell: SLIP, digit: Number(EASY[SLIP]) });

/** What the player would say a game holds. A note that a digit has rubbed out is only put by. */
const holdings = (game) => ({
  entries: [...game.entries].map((digit) => (1 << digit) >> 1),
  marks: game.marks.map((set, cell) => set | game.rubbedMarks[cell]),
  corners: game.corners.map((set, cell) => set | game.rubbedCorners[cell]),
});

const EVERYTHING = { entries: CELLS, marks: CELLS, corners: CELLS };

/** Each gives an action, and the cells in which it asks for something to go. */
function randomMove({ random, pick }, { state, doubts }) {
  const {
    hand,
    table: { mode },
  } = state;
  const here = hand.selection.length > 0 ? hand.selection : [0];
  const cell = () => (random(4) ? blanksOf(EASY)[random(14)] : random(81));
  const digit = random(2) ? Number(EASY_SOLUTION[here[0]]) : 1 + random(9);
  const anything = { entries: here, marks: here, corners: here };
  const write = (pen) => {
    const layers =
      mode !== 'play' || (pen === 'entries' && here.length === 1) ? ['entries'] : [pen];
    if (mode === 'play' && pen === 'entries' && here.length > 1)
      layers.splice(0, 1, 'marks', 'corners');
    return [moves.typeDigit(digit, pen), Object.fromEntries(layers.map((name) => [name, here]))];
  };
  const common = [
    [moves.select([cell()]), {}],
    [moves.tapCell(cell(), true), {}],
    write('entries'),
    write(pick(['marks', 'corners', 'colours'])),
  ];
  const rare = [
    [moves.erase, anything],
    [moves.backspace, anything],
    [moves.typeBlank, mode === 'play' ? anything : {}],
    [moves.skip, {}],
    [moves.takePen(pick(['entries', 'marks', 'corners', 'colours'])), {}],
    [moves.fillNotes, { marks: CELLS }],
    [moves.retrace(pick(['undo', 'undo', 'redo'])), EVERYTHING],
    [moves.startEditing, {}],
    [moves.startPlaying, {}],
    [moves.startPlaying, {}],
    [aids.setCheckpoint, {}],
    [aids.backToCheckpoint, EVERYTHING],
    [table.restart, EVERYTHING],
    [change('shell', { visible: random(4) > 0 }), {}],
  ];
  const mends = [
    [mend(Number(EASY[doubts[0]]) || 0), { entries: CELLS, marks: doubts, corners: doubts }],
    [MEND_SLIP, { entries: [SLIP] }],
    [moves.retrace('undo'), EVERYTHING],
  ];
  return pick(random(doubts.length > 0 ? 2 : 12) === 0 ? mends : random(3) ? common : rare);
}

function assertOnlyAskedForIsGone(before, after, asked) {
  const [had, has] = [before, after].map(holdings);
  for (const layer of Object.keys(had)) {
    const gone = CELLS.filter((cell) => had[layer][cell] & ~has[layer][cell]);
    assert.deepEqual(
      gone.filter((cell) => !asked[layer]?.includes(cell)),
      [],
      layer,
    );
  }
}

function assertNoNoteStaysRubbedOutWithoutCause({ game, grid }) {
  for (const cell of blanksOf(grid)) {
    const seen = PEERS[cell].reduce((set, peer) => set | ((1 << grid[peer]) >> 1), 0);
    assert.equal((game.rubbedMarks[cell] | game.rubbedCorners[cell]) & ~seen, 0);
  }
}

const sameGame = (a, b) => String(Object.values(a)) === String(Object.values(b));

export async function move(play, tab) {
  const { account, met } = play;
  // The tab has heard nothing of the other, so what counts is the game as it last stood anywhere.
  const known = account.get(tab.state.table.id)?.game;
  const { game: seen, mode } = tab.state.table;
  const { doubts } = tab;
  const [action, asked] = randomMove(play, tab);
  const stale = known && !sameGame(known, seen);
  await tab.do(action);
  if (mode === 'play' && action !== moves.startEditing) {
    assert.equal(tab.state.table.mode, 'play', 'digits change the givens only when asked to');
  }
  if (stale) met('stale');
  if (known) {
    const allowed = stale && Object.keys(asked).length ? EVERYTHING : asked;
    assertOnlyAskedForIsGone(known, tab.game, allowed);
  }
  assertNoNoteStaysRubbedOutWithoutCause(tab);
  if (!stale && tab.game.givens !== seen.givens && tab.state.table.past.length > 0) {
    const games = tab.grid.includes('.') ? tab.unfinished : tab.state.shelf.games;
    const isListed = games.some(({ id }) => id === tab.state.table.id);
    assert.ok(isListed || tab.game.givens === EMPTY, 'a typed or mended puzzle is a saved game');
  }

  const before = known ?? seen;
  if (tab.state.table.future.length > 0 || sameGame(before, tab.game)) return;
  if (
    (asked === EVERYTHING && ![table.restart, aids.backToCheckpoint].includes(action)) ||
    !(known || doubts.length > 0)
  )
    return;
  const made = tab.game;
  await tab.do(moves.retrace('undo'));
  assert.deepEqual(tab.game, before, 'one undo takes back one move');
  if (!stale) assert.deepEqual(tab.doubts, doubts, 'undo brings a doubt back');
  if (mode === 'play') assert.equal(tab.state.table.mode, 'play', 'undo leaves the mode alone');
  await tab.do(moves.retrace('redo'));
  assert.deepEqual(tab.game, made);
  met(doubts.length > tab.doubts.length ? 'mend undone' : 'undone');
}
