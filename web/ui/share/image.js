// The board as a picture that stands alone. It is drawn as on the page, out of sight and in the
// light theme, and its styles are then written into its elements.

import { Board } from '../board/board.js';
import { CELL, geometryOf } from '../board/geometry.js';
import { gridLines } from '../board/lines.js';
import { digitsUpTo } from '../game/game.js';
import { html, svg } from '../shell/dom.js';

const MARGIN = 36;
const PNG_PIXELS = 1458;
const FONTS = 'Helvetica, Arial, sans-serif';
const STYLES = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'opacity',
  'font-size',
  'font-weight',
  'text-anchor',
];

/**
 * A copy that needs no style sheet.
 * @param {Element} element
 * @returns {Element}
 */
function selfContained(element) {
  const copy = /** @type {Element} */ (element.cloneNode());
  const own = getComputedStyle(element);
  const inherited = element.parentElement && getComputedStyle(element.parentElement);
  copy.removeAttribute('class');
  for (const name of STYLES) {
    const value = own.getPropertyValue(name);
    if (value !== inherited?.getPropertyValue(name)) copy.setAttribute(name, value);
  }
  for (const child of element.childNodes) {
    copy.append(child instanceof Element ? selfContained(child) : child.cloneNode());
  }
  return copy;
}

/**
 * @param {HTMLElement} element
 * @param {import('../board/geometry.js').Point} centre
 */
function drawCell(element, { x, y }) {
  const { backgroundColor, color, fontWeight } = getComputedStyle(element);
  const square = { x: x - CELL / 2, y: y - CELL / 2, width: CELL, height: CELL };
  const fontSize = element.closest('.caged') ? 52 : 60;
  const type = {
    fill: color,
    'font-size': fontSize,
    'font-weight': fontWeight,
    'text-anchor': 'middle',
  };
  const tinted = backgroundColor !== 'rgba(0, 0, 0, 0)';
  return [
    tinted && svg('rect', { ...square, fill: backgroundColor }),
    element.textContent && svg('text', { x, y, dy: '0.35em', ...type }, element.textContent),
  ];
}

/** @param {number} size */
const rulers = (size) =>
  svg(
    'g',
    { fill: '#5a6172', 'font-size': 20, 'text-anchor': 'middle' },
    ...digitsUpTo(size).flatMap((number) => {
      const along = (number - 0.5) * CELL;
      const places = [
        { x: along, y: -MARGIN / 2 },
        { x: -MARGIN / 2, y: along },
      ];
      return places.map((place) => svg('text', { ...place, dy: '0.35em' }, String(number)));
    }),
  );

/**
 * @param {import('../board/board.js').Scene} scene
 * @returns {string} a data: address
 */
export function svgOf(scene) {
  const stage = document.body.appendChild(html('div', { class: 'board stage light' }));
  const board = new Board(stage);
  board.draw(scene, []);
  const geometry = geometryOf(scene);
  board.overlay.querySelector('.lines')?.replaceWith(gridLines(geometry, { framed: true }));
  const [corner, side] = [-MARGIN, geometry.side + 2 * MARGIN];
  const viewBox = `${corner} ${corner} ${side} ${side}`;
  const picture = svg(
    'svg',
    { viewBox, width: side / 2, height: side / 2, 'font-family': FONTS },
    svg('rect', { x: corner, y: corner, width: side, height: side, fill: '#fff' }),
    ...board.cells.flatMap((element, cell) => drawCell(element, geometry.centreOf(cell))),
    ...[...board.overlay.children].map(selfContained),
    scene.rulers && rulers(geometry.size),
  );
  stage.remove();
  const text = new XMLSerializer().serializeToString(picture);
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
}

/**
 * @param {string} address of an SVG
 * @returns {Promise<string>} a data: address
 */
export async function pngOf(address) {
  const image = html('img', { src: address });
  await image.decode();
  const canvas = html('canvas', { width: PNG_PIXELS, height: PNG_PIXELS });
  canvas.getContext('2d')?.drawImage(image, 0, 0, PNG_PIXELS, PNG_PIXELS);
  return canvas.toDataURL();
}
