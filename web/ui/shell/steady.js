// The second half of a double tap acts only on what was already there at the first: never on what
// the first brought under the finger, nor on a button whose meaning it changed.

/** Two taps this close in time and place are one gesture. These are the systems' usual limits. */
export const DOUBLE_TAP_MILLISECONDS = 500;
const DOUBLE_TAP_PIXELS = 44;
const CONTROLS =
  'button, a, summary, label, input, select, textarea, dialog, [role=tab], [role=gridcell]';

/**
 * A button that keeps its words while it turns to something else names that in `data-subject`,
 * on itself or on an element around it.
 * @param {Element} control
 */
const meaningOf = (control) =>
  [
    control.matches('button') && control.textContent,
    control.getAttribute('aria-disabled'),
    control.closest('[data-subject]')?.getAttribute('data-subject'),
  ].join();

/** Each control as it is now. */
const survey = () =>
  new Map(
    [...document.querySelectorAll(CONTROLS)].map((control) => [
      control,
      { place: control.getBoundingClientRect(), meaning: meaningOf(control) },
    ]),
  );

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
const areOneGesture = (first, second) =>
  (second.detail === 2 || second.timeStamp - first.timeStamp < DOUBLE_TAP_MILLISECONDS) &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP_PIXELS;

/**
 * @param {ReturnType<typeof survey>} before
 * @param {MouseEvent} tap
 */
function meetsNews(before, { target, clientX: x, clientY: y }) {
  const control = target instanceof Element && target.closest(CONTROLS);
  if (!control) return false;
  const { place, meaning } = before.get(control) ?? {};
  const wasUnder =
    place && x >= place.left && x <= place.right && y >= place.top && y <= place.bottom;
  return !wasUnder || meaning !== meaningOf(control);
}

/** @type {import('../state/types.js').View} */
export function ignoreStrayTaps() {
  /** @type {{tap: MouseEvent, controls: ReturnType<typeof survey>} | null} */
  let last = null;
  let isStray = false;

  /** @param {MouseEvent} event */
  function dropIfStray(event) {
    // A click with no count comes from the keyboard or from a screen reader.
    if (!isStray || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }

  // A tap gives both events. The board and a dialog's backdrop act on the first.
  /** @param {MouseEvent} tap */
  function judge(tap) {
    isStray = last !== null && areOneGesture(last.tap, tap) && meetsNews(last.controls, tap);
    if (!isStray) last = { tap, controls: survey() };
    dropIfStray(tap);
  }
  addEventListener('mousedown', judge, { capture: true });
  addEventListener('click', dropIfStray, { capture: true });
}
