// Seeded random play in two tabs, against one rule: nothing that the person brought or did is lost
// unless they asked for that. The steps, each with what it must leave standing, are in random/.
import assert from 'node:assert/strict';
import test from 'node:test';
import { hasProgress } from '../../../web/ui/game/game.js';
import { playedSeconds } from '../../../web/ui/table/table.js';
import { EASY } from '../page/puzzles.js';
import { Browser } from './browser.js';
import { reviewFile, workOnFile } from './random/files.js';
import { move } from './random/moves.js';
import * as places from './random/places.js';

const SEEDS = process.env.SUDOKU_TEST_ALL ? 500 : 24;
const STEPS = 150;

/** Each as often as it is to be taken, in a hundred. */
const CHOICES = [
  [move, 50],
  [workOnFile, 18],
  [places.travel, 8],
  [places.joinOtherTab, 6],
  [places.leave, 4],
  [places.bringRubbish, 4],
  [places.reload, 3],
  [places.photograph, 3],
  [places.discard, 3],
  [places.finishAndReopenSlowly, 1],
].flatMap(([step, share]) => Array(share).fill(step));

/** A play that never came to one of these would prove nothing about it. */
const SITUATIONS = [
  'stale',
  'undone',
  'mend undone',
  'reloaded',
  'photographed',
  'refused',
  'back',
  'forward',
  'deleted',
  'finished',
  'declined',
  'corrected',
  'typed for an unreadable record',
  'text edited',
  'downloaded with corrections',
];

function randomFrom(seed) {
  let state = seed * 2654435761;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Keeps its own account of every game: how it last stood, and its longest time. */
function reviewGames({ account }, tab) {
  const { id, game, notice } = tab.state.table;
  const played = playedSeconds(tab.state.table);
  assert.ok(played >= (account.get(id)?.played ?? 0), 'the time played never falls');
  if (id !== null) account.set(id, { game, played });
  else assert.ok(!hasProgress(game) || notice === 'deletedElsewhere');
  const saved = new Map(tab.state.shelf.games.map((each) => [each.id, each]));
  for (const [each, expected] of account) {
    assert.deepEqual(saved.get(each).game, expected.game);
    assert.ok(saved.get(each).played >= expected.played);
  }
}

async function playAtRandom(seed, met) {
  const random = randomFrom(seed);
  const pick = (items) => items[random(items.length)];
  const browser = new Browser();
  const tabs = [await browser.open(), await browser.open(`p=${EASY}`)];
  await tabs[0].play(EASY);
  const play = { random, pick, met, browser, tabs, account: new Map(), files: new Map(), lines: 0 };
  for (let step = 0; step < STEPS; step++) {
    const tab = tabs[random(3) ? 0 : 1];
    browser.wait(random(4) * 0.7);
    await reviewFile(play, tab);
    await pick(CHOICES)(play, tab);
    await tab.wake();
    await reviewFile(play, tab);
    reviewGames(play, tab);
  }
}

test('nothing is lost unless the player asked for that', async (t) => {
  const counts = Object.fromEntries(SITUATIONS.map((situation) => [situation, 0]));
  for (let seed = 1; seed <= SEEDS; seed++) {
    await playAtRandom(seed, (situation) => counts[situation]++).catch((error) => {
      t.diagnostic(`seed ${seed}`);
      throw error;
    });
  }
  for (const [what, count] of Object.entries(counts))
    assert.ok(count > SEEDS / 4, `${what}: ${count}`);
});
