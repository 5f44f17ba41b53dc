/**
 * "4:05", or "1:04:05" from an hour on.
 * @param {number} seconds
 */
export function clockText(seconds) {
  const twoDigits = (/** @type {number} */ value) => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${front}:${twoDigits(seconds)}`;
}
