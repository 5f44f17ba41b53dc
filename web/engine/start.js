import packed from 'embedded:wasm';
import script from 'embedded:worker';

/**
 * @typedef {object} Workers
 * @property {() => Worker} spawn Gives the first worker, and after it new ones.
 * @property {Promise<unknown>} compiled Until then the first is the only one that is any use.
 */

/** @param {string} code */
export const addressOf = (code) =>
  URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));

/**
 * Starts the first worker, which unpacks and compiles the core for all of them.
 * @returns {Workers}
 */
export function startWorkers() {
  const url = addressOf(script);
  /** @type {string | WebAssembly.Module} */
  let core = packed;
  function start() {
    const worker = new Worker(url);
    worker.postMessage({ core });
    return worker;
  }
  /** @type {Worker[]} */
  const unused = [];
  // A first worker that fails is not reported here: the first call then starts one, and says why.
  const compiled = new Promise((resolve, reject) => {
    const first = start();
    unused.push(first);
    first.onmessage = ({ data }) => resolve((core = data.module ?? core));
    first.onmessageerror = resolve;
    first.onerror = reject;
  }).catch(() => unused.pop());
  return { spawn: () => unused.pop() ?? start(), compiled };
}
