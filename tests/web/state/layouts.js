// Stands in for the engine's layouts: square boxes, regions, diagonals and cages.

const groups = (kind, size, indexOf) =>
  [...Array(size).keys()].map((index) => ({
    kind,
    index,
    cells: [...Array(size ** 2).keys()].filter(
      (cell) => indexOf(Math.floor(cell / size), cell % size, cell) === index,
    ),
  }));

/** Like the real text, it has a plus sign and no colon. */
export function rulesText({ size = 9, diagonal = false, regions = [], cages = [] }) {
  if (size === 9 && !diagonal && regions.length + cages.length === 0) return '';
  const labels = [...new Set(regions)];
  const parts = [diagonal, regions.map((region) => labels.indexOf(region)), cages];
  return `${size}+${Buffer.from(JSON.stringify(parts)).toString('hex')}${cages.length > 0 ? '+killer' : ''}`;
}

export function layout(drawn) {
  const rules = typeof drawn === 'string' ? drawn : rulesText(drawn);
  const [side = 9, rest] = rules ? rules.split('+') : [];
  const [diagonal, regions, cages] = rest ? JSON.parse(Buffer.from(rest, 'hex')) : [false, [], []];
  const [size, box] = [Number(side), Math.sqrt(side)];
  if (cages.some(({ sum, cells }) => sum <= cells.length)) throw new Error('too small a sum');
  const houses = [
    ...groups('row', size, (row) => row),
    ...groups('column', size, (_, column) => column),
    ...(regions.length > 0
      ? groups('region', size, (_, __, cell) => regions[cell])
      : groups('box', size, (row, column) => row - (row % box) + Math.floor(column / box))),
    ...groups('diagonal', size, (row, column) => row === column && 0).slice(0, Number(diagonal)),
  ];
  return { rules, size, diagonal, windoku: false, regions, cages, houses };
}
