import packed from 'embedded:wasm';
import script from 'embedded:worker';

/**
 * @typedef {object} Workers
 * @property {() => Worker} spawn Gives the first worker, and after it new ones.
 * @property {Promise<void>} compiled Until then the first is the only one that is any use.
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
  const unused = [start()];
  /** @type {Promise<void>} */
  const compiled = new Promise((resolve) => {
    unused[0].onmessage = ({ data }) => {
      core = data.module ?? core;
      resolve();
    };
    unused[0].onmessageerror = () => resolve();
    unused[0].onerror = () => {
      unused.pop();
      resolve();
    };
  });
  return { spawn: () => unused.pop() ?? start(), compiled };
}
