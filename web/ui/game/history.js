// Undo and redo, as lists of small patches, so that they can be saved with the game.

import { BLANK, LAYERS, NO_MARKS } from './game.js';

/** @import { Game } from './game.js' */

const MOST_UNDOS = 1000;

/** @typedef {[layer: number, cell: number, value: number][]} Patch */
/** @typedef {{game: Game, past: Patch[], future: Patch[]}} History */

/**
 * @param {string | number[]} layer
 * @returns {number[]}
 */
export const numbersOf = (layer) =>
  typeof layer === 'string' ? [...layer].map((digit) => Number(digit) || 0) : layer;

/** @param {number[]} digits */
export const gridFrom = (digits) => digits.map((digit) => digit || BLANK).join('');

/**
 * All that a move can change, in the order in which saved games number it.
 * @param {Game} game
 */
const layersOf = (game) => [
  ...LAYERS.map((name) => numbersOf(game[name])),
  [game.restartedAt],
  game.candidates ?? NO_MARKS,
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
  const [[restartedAt], sets] = layers.slice(LAYERS.length);
  const candidates = sets.some(Boolean) ? sets : null;
  return { ...game, ...Object.fromEntries(members), restartedAt, candidates };
}

/**
 * @param {History} history
 * @param {Game} game
 * @returns {History | null} null if that changes nothing
 */
export function pushed({ game: old, past }, game) {
  const back = patchBetween(game, old);
  return back.length > 0 ? { game, past: [...past.slice(1 - MOST_UNDOS), back], future: [] } : null;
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
