// A plain solver that shares nothing with the core, to judge it by.

const ALL = 0x1ff;
const cells = [...Array(81).keys()];
const ROW = Uint8Array.from(cells, (cell) => cell / 9);
const COLUMN = Uint8Array.from(cells, (cell) => 9 + (cell % 9));
const BOX = Uint8Array.from(cells, (cell) => 18 + 3 * Math.floor(cell / 27) + (cell % 9) / 3);
const SIZE = Uint8Array.from(
  Array(512).keys(),
  (set) => set.toString(2).replaceAll('0', '').length,
);

const used = new Uint16Array(27);
const once = new Uint16Array(27);
const twice = new Uint16Array(27);

const bitOf = (digit) => (1 << digit) >> 1;
const candidatesOf = (cell) => ALL & ~(used[ROW[cell]] | used[COLUMN[cell]] | used[BOX[cell]]);

function toggle(cell, bit) {
  used[ROW[cell]] ^= bit;
  used[COLUMN[cell]] ^= bit;
  used[BOX[cell]] ^= bit;
}

/** Starts from this grid, and says whether its digits keep the rules. */
function load(grid) {
  used.fill(0);
  for (let cell = 0; cell < 81; cell++) {
    const bit = bitOf(grid[cell]);
    if (bit & ~candidatesOf(cell)) return false;
    toggle(cell, bit);
  }
  return true;
}

export const isSolved = (grid) => load(grid) && !grid.includes(0);

function note(unit, digits) {
  twice[unit] |= once[unit] & digits;
  once[unit] |= digits;
}

/** The tightest blank, as 512 * its place in `blanks` + the digits that it may take. */
function choose(blanks, count) {
  once.fill(0);
  twice.fill(0);
  let best = ALL;
  for (let place = 0; place < count; place++) {
    const cell = blanks[place];
    const digits = candidatesOf(cell);
    if (SIZE[digits] <= 1) return 512 * place + digits;
    if (SIZE[digits] < SIZE[best & ALL]) best = 512 * place + digits;
    note(ROW[cell], digits);
    note(COLUMN[cell], digits);
    note(BOX[cell], digits);
  }
  if (used.some((digits, unit) => (digits | once[unit]) !== ALL)) return 0;
  for (let place = 0; place < count; place++) {
    const cell = blanks[place];
    const hidden =
      candidatesOf(cell) & ~(twice[ROW[cell]] & twice[COLUMN[cell]] & twice[BOX[cell]]);
    if (hidden) return 512 * place + hidden;
  }
  return best;
}

function search(blanks, count, limit) {
  if (count === 0) return 1;
  const choice = choose(blanks, count);
  const cell = blanks[choice >> 9];
  blanks[choice >> 9] = blanks[count - 1];
  let found = 0;
  for (let digits = choice & ALL; digits && found < limit; digits &= digits - 1) {
    toggle(cell, digits & -digits);
    found += search(blanks, count - 1, limit - found);
    toggle(cell, digits & -digits);
  }
  blanks[choice >> 9] = cell;
  return found;
}

/** 0, 1, or 2 for more. */
export function countToTwo(puzzle) {
  const blanks = cells.filter((cell) => puzzle[cell] === 0);
  return load(puzzle) ? search(blanks, blanks.length, 2) : 0;
}
