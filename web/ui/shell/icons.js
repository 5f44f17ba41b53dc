import { html, svg } from './dom.js';

const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18';
const CELL = 'M3.5 3.5h17v17h-17z';
const SHEET = 'M13.5 3H6v18h12V7.5zM13.5 3v4.5H18';

/** Strokes on a 24 by 24 square. */
const PATHS = {
  alert: 'M12 5.5v8M12 18v.5',
  back: 'm14.5 6-6 6 6 6',
  cage: 'M12 4h2m3.5 0H20v2.5m0 4v3m0 4V20h-2.5m-4 0h-3m-4 0H4v-2.5M4 14v-2M5 5l1.5-1v5',
  calendar: 'M4 6h16v14H4zM4 10.5h16M8 3.5V7m8-3.5V7',
  chart: 'M6 19v-6m6 6V5m6 14v-9',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  clock: `${RING}M12 7.5V12l3 2`,
  pen: `${CELL}M10 9.5l2.5-2v9`,
  corners: `${CELL}M7.5 7.5h.5m8 0h.5M7.5 16.5h.5`,
  centre: `${CELL}M8 12h.1M12 12h.1M16 12h.1`,
  colour: 'M12 3.5c3.5 4 6 7 6 10.5a6 6 0 0 1-12 0c0-3.5 2.5-6.5 6-10.5',
  close: 'm6.5 6.5 11 11m0-11-11 11',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  down: 'm6 9.5 6 6 6-6',
  download: 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14',
  edit: 'm4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  erase: 'M9 5.5h12v13H9L3 12zM12 9.5l5 5m0-5-5 5',
  file: SHEET,
  fill: 'M5 5h1m5.5 0h1M18 5h1M5 12h1m5.5 0h1M18 12h1M5 19h1m5.5 0h1M18 19h1',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  forward: 'm9.5 6 6 6-6 6',
  grid: 'M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18',
  hint: 'M9.5 21h5M9 17.5c0-3-3-3.5-3-8.5a6 6 0 0 1 12 0c0 5-3 5.5-3 8.5z',
  home: 'M4.5 10.5 12 4l7.5 6.5V20h-5v-6h-5v6h-5z',
  install: 'M7 3h10v18H7zM12 7.5v7m-2.5-2.5 2.5 2.5 2.5-2.5',
  link: 'm9.5 14.5 5-5M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11',
  pause: 'M8.5 5.5v13m7-13v13',
  play: 'M7.5 5v14L19 12z',
  plus: 'M12 5v14M5 12h14',
  print: 'M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z',
  redo: 'm15.5 5 4.5 4.5-4.5 4.5M20 9.5H9a5 5 0 0 0 0 10h3',
  region: 'M4 4h11v5.5h5V20H9.5v-5H4z',
  restart: 'M4.5 4v5h5M5 9a7.8 7.8 0 1 1-.5 5',
  reveal: 'M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
  select: 'M4 4h10v10H4zM10 18v2h10V10h-2',
  settings:
    'M4 7.5h8m5 0h3M4 16.5h3m5 0h8M14.5 5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5m-5 9a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
  share: 'M12 15V4M7.5 8.5 12 4l4.5 4.5M5 13v7h14v-7',
  several: 'M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.3.8-2 1.3-2 3M12 18.5v.5',
  skip: 'm6 6 6 6-6 6m7-12 6 6-6 6',
  steps: 'M3.5 19.5H9V14h5.5V8.5H20V4',
  undo: 'M8.5 5 4 9.5 8.5 14M4 9.5h11a5 5 0 0 1 0 10h-3',
  verify: `${RING}M8 12.3l2.8 2.7L16 9.5`,
  zoom: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m4.7 11.2L20 20M8 10.5h5M10.5 8v5',
};

/** @typedef {keyof typeof PATHS} IconName */
/** @typedef {"good" | "bad" | "warn" | "plain"} Tone */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' };
  return svg('svg', attributes, svg('path', { d: PATHS[name] }));
}

/**
 * @param {IconName} name
 * @param {Tone} tone
 */
export function badge(name, tone) {
  return html('span', { class: `badge ${tone}` }, icon(name));
}

/**
 * Gives each element of the template that has `data-icon` its icon.
 * @param {ParentNode} root
 */
export function placeIcons(root) {
  for (const element of root.querySelectorAll('[data-icon]')) {
    element.prepend(icon(/** @type {IconName} */ (element.getAttribute('data-icon'))));
  }
}
