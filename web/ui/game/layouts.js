// The houses and cages of a puzzle's rules. The engine tells them once, and since they never change,
// they are at hand from then on.

import { CLASSIC } from '../../engine/units.js';

/** @import { Engine, JobOptions, Layout } from '../../engine/types.js' */

/** @typedef {Layout & {peers: number[][]}} KnownLayout `peers` share a house or a cage. */

/**
 * A game, a step or the like. Without `rules` it is classic.
 * @typedef {{rules?: string, givens?: string, grid?: string}} Ruled
 */

/**
 * @param {Layout} layout
 * @returns {KnownLayout}
 */
function withPeers(layout) {
  const peers = Array.from({ length: layout.size ** 2 }, () => new Set());
  for (const { cells } of [...layout.houses, ...layout.cages]) {
    for (const cell of cells) cells.forEach((peer) => peer !== cell && peers[cell].add(peer));
  }
  return { ...layout, peers: peers.map((set) => [...set]) };
}

const known = new Map([['', withPeers(CLASSIC)]]);

/** @param {Ruled} board */
export const sizeOf = ({ givens, grid }) => Math.sqrt((givens ?? grid)?.length ?? 81);

/** @param {Ruled} board */
export const isLaidOut = ({ rules = '' }) => known.has(rules);

/**
 * Until the engine has answered, it has no houses.
 * @param {Ruled} board
 */
export const layoutOf = (board) =>
  known.get(board.rules ?? '') ?? withPeers({ ...CLASSIC, size: sizeOf(board), houses: [] });

/**
 * @param {string | Partial<Layout> | undefined} rules their text, or what was drawn
 * @param {{engine: Engine, options: JobOptions}} world
 */
export async function learnLayout(rules = '', { engine, options }) {
  const found = typeof rules === 'string' && known.get(rules);
  if (found) return found;
  const layout = withPeers(await engine.layout(rules, options));
  known.set(typeof rules === 'string' ? rules : layout.rules, layout);
  return layout;
}

/**
 * @param {Layout} layout
 * @param {{kind: string, index: number}} unit a house or a cage
 */
export const cellsOfUnit = ({ houses, cages }, { kind, index }) =>
  (kind === 'cage'
    ? cages[index]
    : houses.find((house) => house.kind === kind && house.index === index)
  )?.cells ?? [];

/**
 * @param {Layout} layout
 * @param {number | undefined} cell
 */
export const cageAt = ({ cages }, cell) => cages.find(({ cells }) => cells.includes(cell ?? -1));
