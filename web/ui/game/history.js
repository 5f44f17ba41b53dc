// Undo and redo, as lists of small patches, so that they can be saved with the game.

import { digitOf, LAYERS, symbolOf, zerosFor } from './game.js';

/** @import { Game } from './game.js' */

const MOST_UNDOS = 1000;
const [ENTRIES, CHECKPOINT] = [LAYERS.indexOf('entries'), LAYERS.length + 2];

/** @typedef {[layer: number, cell: number, value: any][]} Patch Only the rules are no number. */
/** @typedef {{game: Game, past: Patch[], future: Patch[]}} History */

/**
 * @param {string | number[]} layer
 * @returns {number[]}
 */
export const numbersOf = (layer) => (typeof layer === 'string' ? [...layer].map(digitOf) : layer);

/** @param {number[]} digits */
export const gridFrom = (digits) => digits.map(symbolOf).join('');

/**
 * All that a move can change, in the order in which saved games number it.
 * @param {Game} game
 * @returns {any[][]}
 */
const layersOf = (game) => [
  ...LAYERS.map((name) => numbersOf(game[name])),
  [game.restartedAt],
  game.candidates ?? zerosFor(game.givens),
  [game.checkpoint],
  [game.rules],
  game.sketch ?? zerosFor(game.givens),
];

/**
 * @param {Game} from
 * @param {Game} to
 * @returns {Patch}
 */
function patchBetween(from, to) {
  /** @type {Patch} */
  const patch = [];
  const old = layersOf(from);
  layersOf(to).forEach((values, layer) =>
    values.forEach((value, cell) => value !== old[layer][cell] && patch.push([layer, cell, value])),
  );
  return patch;
}

/**
 * @param {Game} game
 * @param {Patch} patch
 * @returns {Game}
 */
function patched(game, patch) {
  const layers = layersOf(game).map((values) => [...values]);
  for (const [layer, cell, value] of patch) layers[layer][cell] = value;
  const members = LAYERS.map((name, layer) => [
    name,
    typeof game[name] === 'string' ? gridFrom(layers[layer]) : layers[layer],
  ]);
  const [[restartedAt], sets, [checkpoint], [rules], regions] = layers.slice(LAYERS.length);
  const [candidates, sketch] = [sets, regions].map((layer) => (layer.some(Boolean) ? layer : null));
  const others = { restartedAt, candidates, checkpoint, rules, sketch };
  return { ...game, ...Object.fromEntries(members), ...others };
}

/**
 * @param {History} history
 * @param {Game} game
 * @returns {History | null} null if that changes nothing
 */
export function pushed({ game: old, past }, game) {
  const back = patchBetween(game, old);
  const kept = old.checkpoint ? past : past.slice(1 - MOST_UNDOS);
  return back.length > 0 ? { game, past: [...kept, back], future: [] } : null;
}

/**
 * @param {History} history
 * @param {'undo' | 'redo'} direction
 * @returns {History | null} null if there is no way to go
 */
export function travelled({ game: old, past, future }, direction) {
  const [from, to] = direction === 'undo' ? [past, future] : [future, past];
  const patch = from.at(-1);
  if (!patch) return null;
  const game = patched(old, patch);
  const [shorter, longer] = [from.slice(0, -1), [...to, patchBetween(game, old)]];
  return direction === 'undo'
    ? { game, past: shorter, future: longer }
    : { game, past: longer, future: shorter };
}

/**
 * The move that set the checkpoint, and all after it.
 * @param {History} history
 */
const sinceCheckpoint = ({ game, past }) =>
  game.checkpoint
    ? past.slice(past.findLastIndex((patch) => patch.some(([layer]) => layer === CHECKPOINT)))
    : [];

/**
 * The game as it was before the checkpoint was set.
 * @param {History} history
 */
export const atCheckpoint = (history) =>
  patched(history.game, sinceCheckpoint(history).reverse().flat());

/**
 * The cells whose digits were entered since then.
 * @param {History} history
 */
export const triedCells = (history) =>
  sinceCheckpoint(history)
    .flat()
    .flatMap(([layer, cell]) =>
      layer === ENTRIES && digitOf(history.game.entries[cell]) ? cell : [],
    );
