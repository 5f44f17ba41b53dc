/**
 * The oldest browsers that the page runs in; the bundler and the linter both go by this. Chrome 97
 * is the first whose content policy can allow WebAssembly alone, Firefox 110 the first to print
 * named pages, and Safari 16.4 the first with SIMD.
 */
export const BROWSERS = { chrome: 97, firefox: 110, safari: 16.4 };
