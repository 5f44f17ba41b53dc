/**
 * The oldest browsers that the page runs in; the bundler and the linter both go by this. Chrome 97
 * is the first whose content policy can allow WebAssembly alone, and the other two are the first
 * with DecompressionStream.
 */
export const BROWSERS = { chrome: 97, firefox: 113, safari: 16.4 };
