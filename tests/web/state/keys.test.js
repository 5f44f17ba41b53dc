import assert from 'node:assert/strict';
import test from 'node:test';
import { digitsOf } from '../../../web/ui/game/game.js';
import { meaningOf, moveFor } from '../../../web/ui/play/keys.js';
import { select } from '../../../web/ui/play/moves.js';
import { EASY } from '../page/puzzles.js';
import { Browser } from './browser.js';

/** `held` names the modifiers that the browser reports. */
function press(tab, key, code, ...held) {
  const getModifierState = (name) => held.includes(name);
  const meaning = meaningOf({ key, code, shiftKey: held.includes('Shift'), getModifierState });
  const move = moveFor(
    { ...meaning, control: held.includes('Control'), onBoard: false },
    tab.state,
  );
  return tab.do(move);
}

async function onFirstCell() {
  const tab = await new Browser().open(`p=${EASY}`);
  await tab.do(select([0]));
  return tab;
}

const KEYBOARDS = {
  QWERTY: { digit: ['4', 'Digit4'], note: ['$', 'Digit4', 'Shift'] },
  AZERTY: { digit: ["'", 'Digit4'], note: ['4', 'Digit4', 'Shift'] },
  'an IME': { digit: ['Process', 'Digit4'], note: ['Process', 'Digit4', 'Shift'] },
  'the number pad on Windows': {
    digit: ['4', 'Numpad4', 'NumLock'],
    note: ['ArrowLeft', 'Numpad4', 'NumLock'],
  },
  'the number pad on Linux': { digit: ['4', 'Numpad4'], note: ['ArrowLeft', 'Numpad4', 'Shift'] },
  'the number pad on a Mac': { digit: ['4', 'Numpad4'], note: ['4', 'Numpad4', 'Shift'] },
};

for (const [name, { digit, note }] of Object.entries(KEYBOARDS)) {
  test(`a digit and Shift with it, on ${name}`, async () => {
    const tab = await onFirstCell();
    await press(tab, ...note);
    assert.deepEqual([tab.grid[0], digitsOf(tab.game.corners[0])], ['.', [4]]);
    await press(tab, ...digit);
    assert.equal(tab.grid[0], '4');
  });
}

test('undo and redo follow the letter, or its place where the layout has no Latin', async () => {
  const tab = await onFirstCell();
  await press(tab, '4', 'Digit4');
  for (const [undo, redo] of [
    [
      ['я', 'KeyZ'],
      ['н', 'KeyY'],
    ],
    [
      ['z', 'KeyW'],
      ['y', 'KeyY'],
    ],
    [
      ['z', 'KeyY'],
      ['Z', 'KeyY', 'Shift'],
    ],
  ]) {
    await press(tab, ...undo, 'Control');
    assert.equal(tab.grid[0], '.');
    await press(tab, ...redo, 'Control');
    assert.equal(tab.grid[0], '4');
  }
});

test('with Num Lock off the number pad moves', async () => {
  const tab = await onFirstCell();
  await press(tab, 'ArrowRight', 'Numpad6');
  assert.deepEqual(tab.state.hand.selection, [1]);
});

test('after F, Shift and a digit strike a candidate out', async () => {
  const tab = await onFirstCell();
  await press(tab, 'а', 'KeyF');
  const [first, ...others] = digitsOf(tab.game.marks[0]);
  await press(tab, '?', `Digit${first}`, 'Shift');
  assert.deepEqual([digitsOf(tab.game.marks[0]), tab.game.corners[0]], [others, 0]);
});

test('several cells take one note, and lose it only when all have it', async () => {
  const tab = await onFirstCell();
  await press(tab, '4', 'Digit4', 'Control');
  for (let cell = 0; cell < 3; cell++) await press(tab, 'ArrowRight', 'ArrowRight', 'Shift');
  await press(tab, '4', 'Digit4', 'Control');
  assert.deepEqual(tab.game.marks.slice(0, 5), [8, 8, 8, 0, 0]);
  await press(tab, '4', 'Digit4', 'Control');
  assert.deepEqual(tab.game.marks.slice(0, 5), [0, 0, 0, 0, 0]);
});
