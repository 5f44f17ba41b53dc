import { cancelled, EngineError } from './errors.js';

/** Most calls end sooner than a new worker would start, so a cancelled one gets this long. */
const GRACE_MS = 100;
/** For the same reason a call waits this long for a busy worker, before another is started. */
const PATIENCE_MS = 20;

/**
 * What a worker posts: any number of events, then a result or an error. `spent` asks for the
 * worker to be ended. A `module` is for start.js.
 * @typedef {{event: unknown}
 *   | {module: WebAssembly.Module}
 *   | {result: unknown, spent?: boolean}
 *   | {error: Pick<EngineError, 'code' | 'message' | 'field' | 'end'>, spent?: boolean}} Reply
 */

/**
 * @typedef {object} Call
 * @property {unknown} message
 * @property {Transferable[]} handedOver
 * @property {boolean} [hasWaited]
 * @property {(event: any) => void} onEvent
 * @property {(result: any) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/** Workers that start when needed and run one call at a time. Calls wait their turn in order. */
export class Pool {
  #spawn;
  #compiled;
  #size;
  /** @type {Worker[]} */
  #idle = [];
  /** @type {Map<Worker, Call>} */
  #busy = new Map();
  /** @type {Set<Call>} */
  #waiting = new Set();

  /**
   * @param {import('./start.js').Workers} workers
   * @param {number} size The most workers at one time.
   */
  constructor({ spawn, compiled }, size) {
    this.#compiled = compiled;
    this.#spawn = spawn;
    this.#size = size;
  }

  /**
   * @param {unknown} message
   * @param {AbortSignal} signal
   * @param {(event: any) => void} [onEvent]
   * @param {Transferable[]} [handedOver] Parts of the message that move instead of being copied.
   * @returns {Promise<any>}
   */
  run(message, signal, onEvent = () => {}, handedOver = []) {
    if (signal.aborted) return Promise.reject(cancelled());
    /** @type {Call} */
    let call;
    const cancel = () => this.#cancel(call);
    signal.addEventListener('abort', cancel);
    return new Promise((resolve, reject) => {
      call = { message, handedOver, onEvent, resolve, reject };
      this.#waiting.add(call);
      this.#dispatch();
      if (!this.#waiting.has(call)) return;
      this.#after(PATIENCE_MS, () => {
        call.hasWaited = true;
        this.#dispatch();
      });
    }).finally(() => signal.removeEventListener('abort', cancel));
  }

  /**
   * The time that the first worker takes to compile the core does not count.
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    this.#compiled.then(() => setTimeout(action, milliseconds));
  }

  #dispatch() {
    for (const call of this.#waiting) {
      const areAllBusy = this.#busy.size > 0 && this.#idle.length === 0;
      if (this.#busy.size >= this.#size || (areAllBusy && !call.hasWaited)) return;
      this.#waiting.delete(call);
      let worker;
      try {
        worker = this.#idle.pop() ?? this.#start();
        worker.postMessage(call.message, call.handedOver);
        this.#busy.set(worker, call);
      } catch (error) {
        worker?.terminate();
        call.reject(new EngineError('crashed', `No worker took the request: ${error}`));
      }
    }
  }

  #start() {
    const worker = this.#spawn();
    worker.addEventListener('message', ({ data }) => this.#receive(worker, data));
    worker.addEventListener('messageerror', () => this.#fail(worker, 'its reply was unreadable'));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.#fail(worker, event.message || 'it did not start');
    });
    return worker;
  }

  /**
   * @param {Worker} worker
   * @param {Reply} reply
   */
  #receive(worker, reply) {
    const call = this.#busy.get(worker);
    if (!call || 'module' in reply) return;
    if ('event' in reply) {
      call.onEvent(reply.event);
      return;
    }
    if ('error' in reply) {
      const { code, message, field, end } = reply.error;
      call.reject(new EngineError(code, message, field, end));
    } else {
      call.resolve(reply.result);
    }
    if (reply.spent) {
      this.#end(worker);
    } else {
      this.#busy.delete(worker);
      this.#idle.push(worker);
      this.#dispatch();
    }
  }

  /**
   * @param {Worker} worker
   * @param {string} cause
   */
  #fail(worker, cause) {
    this.#busy.get(worker)?.reject(new EngineError('crashed', `A worker failed: ${cause}`));
    this.#end(worker);
  }

  /** @param {Call} call */
  #cancel(call) {
    call.reject(cancelled());
    call.onEvent = () => {};
    if (this.#waiting.delete(call)) return;
    // A busy worker hears no message: the only way to stop it is to end it.
    this.#after(GRACE_MS, () => {
      for (const [worker, running] of this.#busy) if (running === call) this.#end(worker);
    });
  }

  /** @param {Worker} worker */
  #end(worker) {
    worker.terminate();
    this.#busy.delete(worker);
    this.#idle = this.#idle.filter((other) => other !== worker);
    this.#dispatch();
  }
}
