import { createEngine } from '../../../web/engine/index.js';
import { startWorkers } from '../../../web/engine/start.js';

/** Every worker that the engine has started, with `ended` set once it has ended it. */
window.workers = [];
window.Worker = class extends Worker {
  constructor(url) {
    super(url);
    window.workers.push(this);
  }
  terminate() {
    this.ended = true;
    super.terminate();
  }
};

window.engine = createEngine(startWorkers());
/** What a call is rejected with, as plain data. */
window.failureOf = (call) =>
  call.then(
    () => null,
    ({ name, code, field, message }) => ({ name, code, field, message }),
  );
window.sha256 = async (blob) => {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await blob.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, '0')).join('');
};
