// The whole picture, with four corners to drag onto its grid.

import { bindButtons, byId, html, setText, typedById, whenChanged } from '../shell/dom.js';
import { say } from '../words/words.js';
import { latestShot, moveCorner, readWithinCorners } from './state.js';

/** @import { Page, View } from '../state/types.js' */

/** Of the picture, for one press of an arrow key; with Shift, ten times as far. */
const KEY_STEP = 0.005;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Page} page
 * @param {HTMLCanvasElement} canvas
 * @param {number} index
 */
function cornerHandle(page, canvas, index) {
  const handle = html('button', { class: 'corner' });
  /** @param {PointerEvent} event */
  const shareAt = ({ clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  };
  // The corner keeps its distance from the finger, which would otherwise hide it.
  let grip = { x: 0, y: 0 };
  handle.addEventListener('pointerdown', (event) => {
    const [corner, at] = [page.state.picture.corners[index], shareAt(event)];
    grip = { x: corner.x - at.x, y: corner.y - at.y };
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener('pointermove', (event) => {
    if (!handle.hasPointerCapture(event.pointerId)) return;
    const at = shareAt(event);
    page.dispatch(moveCorner(index, { x: at.x + grip.x, y: at.y + grip.y }));
  });
  handle.addEventListener('keydown', (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const { x, y } = page.state.picture.corners[index];
    const step = KEY_STEP * (event.shiftKey ? 10 : 1);
    page.dispatch(moveCorner(index, { x: x + arrow[0] * step, y: y + arrow[1] * step }));
  });
  return handle;
}

/** @type {View} */
export function framingView(page) {
  const canvas = typedById('framing-whole', HTMLCanvasElement);
  const stage = byId('framing-stage');
  const handles = [0, 1, 2, 3].map((index) => cornerHandle(page, canvas, index));
  stage.append(...handles);
  bindButtons({ 'framing-read': () => page.dispatch(readWithinCorners) });
  const onPicture = whenChanged();

  return ({ picture, shell }) => {
    const [shot, { corners }] = [latestShot(picture), picture];
    if (!shot || shell.dialog !== 'framing') return;
    const { whole, grids } = shot.reading;
    onPicture([whole], () => {
      [canvas.width, canvas.height] = [whole.width, whole.height];
      canvas.getContext('2d')?.drawImage(whole, 0, 0);
      stage.style.setProperty('--shape', String(whole.width / whole.height));
    });
    setText('framing-title', say(grids.length > 0 ? 'placeCorners' : 'framingNoGrid'));
    const points = corners.map(({ x, y }) => `${x},${y}`).join(' ');
    stage.querySelector('polygon')?.setAttribute('points', points);
    handles.forEach((handle, index) => {
      handle.setAttribute('aria-label', say('framingCorner', { n: index + 1 }));
      handle.style.left = `${100 * corners[index].x}%`;
      handle.style.top = `${100 * corners[index].y}%`;
    });
  };
}
