// The choices that the core takes, for forms that are drawn before it has loaded. A test holds them
// to the commands' declarations.

/** Those that a rating falls into. */
export const LEVELS = /** @type {const} */ (['easy', 'medium', 'hard', 'diabolical']);
export const EVERY_LEVEL = /** @type {const} */ (['beginner', ...LEVELS]);
export const SIZES = [4, 6, 8, 9, 10, 12, 16, 25];
export const RULES = /** @type {const} */ (['diagonal', 'windoku', 'jigsaw', 'killer']);
export const SYMMETRIES = /** @type {const} */ ([
  'none',
  'rotate180',
  'rotate90',
  'mirror',
  'diagonal',
]);
export const METHODS = /** @type {const} */ (['random', 'fill', 'shift', 'uniform']);
export const FORMATS = /** @type {const} */ (['grid', 'line', 'json', 'csv']);
