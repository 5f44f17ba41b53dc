// The board as a picture that stands alone: the core's drawing, with the tints, notes and steps of
// the page. Those are drawn out of sight and in the light theme, and their styles are then written
// into their elements.

import { Board } from '../board/board.js';
import { CELL, geometryOf } from '../board/geometry.js';
import { digitsUpTo } from '../game/game.js';
import { html, svg } from '../shell/dom.js';
import { svgFrom } from '../shell/markup.js';

const MARGIN = 36;
const PNG_PIXELS = 1458;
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
function tintOf(element, { x, y }) {
  const fill = getComputedStyle(element).backgroundColor;
  const square = { x: x - CELL / 2, y: y - CELL / 2, width: CELL, height: CELL };
  return fill === 'rgba(0, 0, 0, 0)' ? [] : svg('rect', { ...square, fill });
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
 * @param {string} drawing The core's, of the scene's digits.
 * @returns {string} a data: address
 */
export function svgOf(scene, drawing) {
  const stage = document.body.appendChild(html('div', { class: 'board stage light' }));
  const board = new Board(stage);
  board.draw(scene, []);
  const { size, side, centreOf } = geometryOf(scene);
  const picture = svgFrom(drawing);
  const [corner, whole] = [-MARGIN, side + 2 * MARGIN];
  picture.setAttribute('viewBox', `${corner} ${corner} ${whole} ${whole}`);
  for (const name of ['width', 'height']) picture.setAttribute(name, String(whole / 2));
  picture.firstElementChild?.replaceWith(
    svg('rect', { x: corner, y: corner, width: whole, height: whole, fill: '#fff' }),
    ...board.cells.flatMap((element, cell) => tintOf(element, centreOf(cell))),
  );
  for (const digit of picture.querySelectorAll('.givens > *, .entries > *')) {
    const [column, row] = ['x', 'y'].map((way) =>
      Math.floor(Number(digit.getAttribute(way)) / CELL),
    );
    digit.setAttribute('fill', getComputedStyle(board.cells[row * size + column]).color);
  }
  // So that the tints show through.
  picture.querySelector('.windows')?.setAttribute('fill-opacity', '0.55');
  const notes = [...board.overlay.querySelectorAll(':scope > .marks')].map(selfContained);
  picture.append(svg('g', { 'text-anchor': 'start' }, ...notes), scene.rulers ? rulers(size) : '');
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
