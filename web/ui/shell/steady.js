// The second half of a double tap must not press whatever the first half brought under the finger.

/** Two taps this close in time and place are one gesture. */
export const DOUBLE_TAP_MILLISECONDS = 400;
const DOUBLE_TAP_PIXELS = 12;
const CONTROLS = 'button, a, summary, label, [role=tab], [role=gridcell]';

/**
 * @param {Element} control
 * @param {MouseEvent} tap
 */
function liesUnder(control, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return x >= left && x < right && y >= top && y < bottom;
}

/** @type {import('../state/types.js').View} */
export function ignoreStrayTaps() {
  /** @type {{tap: MouseEvent, control: Element} | null} */
  let last = null;

  /** @param {MouseEvent} tap */
  function onClick(tap) {
    const control = tap.target instanceof Element && tap.target.closest(CONTROLS);
    // A click with no count comes from the keyboard or from a screen reader.
    if (tap.detail === 0 || !control) return;
    const stray =
      last &&
      control !== last.control &&
      (tap.detail > 1 || tap.timeStamp - last.tap.timeStamp < DOUBLE_TAP_MILLISECONDS) &&
      Math.hypot(tap.clientX - last.tap.clientX, tap.clientY - last.tap.clientY) <
        DOUBLE_TAP_PIXELS &&
      liesUnder(control, last.tap) &&
      !control.contains(last.control) &&
      !last.control.contains(control);
    if (!stray) last = { tap, control };
    else {
      tap.preventDefault();
      tap.stopPropagation();
    }
  }
  addEventListener('click', onClick, { capture: true });
}
