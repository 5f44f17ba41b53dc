const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** @param {(unit: number, place: number) => number} cellOf */
const nineUnits = (cellOf) => NINE.map((unit) => NINE.map((place) => cellOf(unit, place)));

/** @param {number} index The place of a box in the board, or of a cell in its box. */
const offsetOf = (index) => Math.floor(index / 3) * 9 + (index % 3);

/** The cells of the 27 units: rows, then columns, then boxes. */
export const UNITS = [
  ...nineUnits((row, place) => row * 9 + place),
  ...nineUnits((column, place) => place * 9 + column),
  ...nineUnits((box, place) => offsetOf(box) * 3 + offsetOf(place)),
];

/** The 20 other cells that share a unit with each cell. */
export const PEERS = Array.from({ length: 81 }, (_, cell) => {
  const seen = UNITS.filter((unit) => unit.includes(cell)).flat();
  return [...new Set(seen)].filter((peer) => peer !== cell);
});
