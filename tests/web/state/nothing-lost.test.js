// Seeded random play in two tabs, with reloads, against one rule: no entry, note or second is lost
// unless the player asked for that.
import assert from 'node:assert/strict';
import test from 'node:test';
import { PEERS } from '../../../web/engine/units.js';
import { CELLS, hasProgress, newGame } from '../../../web/ui/game/game.js';
import * as moves from '../../../web/ui/play/moves.js';
import { change } from '../../../web/ui/state/store.js';
import { takeText } from '../../../web/ui/source/state.js';
import * as table from '../../../web/ui/table/table.js';
import { blanksOf, CHAINED, EASY, EASY_SOLUTION } from '../page/puzzles.js';
import { Browser } from './browser.js';

const SEEDS = process.env.SUDOKU_TEST_ALL ? 500 : 24;
const STEPS = 150;

function randomFrom(seed) {
  let state = seed * 2654435761;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** What the player would say a game holds. A note that a digit has rubbed out is only put by. */
const holdings = (game) => ({
  entries: [...game.entries].map((digit) => (1 << digit) >> 1),
  marks: game.marks.map((set, cell) => set | game.rubbedMarks[cell]),
  corners: game.corners.map((set, cell) => set | game.rubbedCorners[cell]),
});

const EVERYTHING = { entries: CELLS, marks: CELLS, corners: CELLS };

/** Each gives an action, and the cells in which it asks for something to go. */
function randomMove(random, hand, mode) {
  const pick = (items) => items[random(items.length)];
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
    [table.restart, EVERYTHING],
    [change('shell', { visible: random(4) > 0 }), {}],
  ];
  return pick(random(3) ? common : rare);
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

/** Plays, and keeps its own account of every game: how it last stood, and its longest time. */
async function playAtRandom(seed, met) {
  const random = randomFrom(seed);
  const browser = new Browser();
  const tabs = [await browser.open(`p=${EASY}`), await browser.open(`p=${EASY}`)];
  const account = new Map();

  async function move(tab) {
    // The tab has heard nothing of the other, so what counts is the game as it last stood anywhere.
    const { game: known, mode = tab.state.table.mode } = account.get(tab.state.table.id) ?? {};
    const [action, asked] = randomMove(random, tab.state.hand, mode);
    const stale = known && String(Object.values(known)) !== String(Object.values(tab.game));
    await tab.do(action);
    if (stale) met.stale++;
    if (known)
      assertOnlyAskedForIsGone(
        known,
        tab.game,
        stale && Object.keys(asked).length ? EVERYTHING : asked,
      );
    assertNoNoteStaysRubbedOutWithoutCause(tab);
    if (
      !known ||
      tab.state.table.future.length > 0 ||
      String(Object.values(known)) === String(Object.values(tab.game))
    )
      return;
    if (asked === EVERYTHING && action !== table.restart) return;
    const made = tab.game;
    await tab.do(moves.retrace('undo'));
    assert.deepEqual(tab.game, known, 'one undo takes back one move');
    await tab.do(moves.retrace('redo'));
    assert.deepEqual(tab.game, made);
    met.undone++;
  }

  async function reload(tab) {
    await tab.wake();
    const { id, game, past, future } = tab.state.table;
    const { seconds } = tab;
    await tab.reload();
    if (id === null) return assert.ok(!hasProgress(game) && seconds === 0);
    const now = tab.state.table;
    assert.deepEqual([now.game, now.past, now.future, tab.seconds], [game, past, future, seconds]);
    met.reloads++;
  }

  const leave = (tab) =>
    tab.do(
      [
        table.clearBoard,
        table.openGame(newGame(EASY)),
        takeText(CHAINED),
        takeText('no puzzle'),
        table.resumeGame([...account.keys()][random(account.size)]),
      ][random(5)],
    );

  for (let step = 0; step < STEPS; step++) {
    const tab = tabs[random(5) ? 0 : 1];
    browser.wait(random(4) * 0.7);
    await [reload, leave, move][Math.min(random(25), 2)](tab);

    const { id, game, mode } = tab.state.table;
    const played = table.playedSeconds(tab.state.table);
    assert.ok(played >= (account.get(id)?.played ?? 0), 'the time played never falls');
    if (id !== null) account.set(id, { game, mode, played });
    else assert.ok(!hasProgress(game));
    const saved = new Map(tab.state.shelf.games.map((each) => [each.id, each]));
    for (const [each, expected] of account) {
      assert.deepEqual(saved.get(each).game, expected.game);
      assert.ok(saved.get(each).played >= expected.played);
    }
  }
}

test('nothing is lost unless the player asked for that', async (t) => {
  const met = { stale: 0, undone: 0, reloads: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    await playAtRandom(seed, met).catch((error) => {
      t.diagnostic(`seed ${seed}`);
      throw error;
    });
  }
  for (const [what, count] of Object.entries(met)) assert.ok(count > SEEDS, `${what}: ${count}`);
});
