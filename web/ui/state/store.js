// The one way that the page changes: an action makes the next state, effects follow from that
// state, and then it is drawn. Nothing here knows the DOM.

/** @import { Action, Effect, Feature, State, World } from './types.js' */

/**
 * @param {unknown[] | null | undefined} a
 * @param {unknown[] | null | undefined} b
 */
export const sameValues = (a, b) =>
  a === b || Boolean(a && b && a.length === b.length && a.every((value, at) => value === b[at]));

/**
 * An action that changes some members of one slice.
 * @template {keyof State} K
 * @param {K} slice
 * @param {Partial<State[K]>} changes
 * @returns {Action}
 */
export const change = (slice, changes) => (state) => ({
  ...state,
  [slice]: { .../** @type {object} */ (state[slice]), ...changes },
});

/**
 * Several actions as one.
 * @param {...(Action | false | null | undefined)} actions
 * @returns {Action}
 */
export const inTurn =
  (...actions) =>
  (state) =>
    actions.reduce((next, action) => (action ? action(next) : next), state);

/** @type {Action} */
export const nothing = (state) => state;

/** @type {(failure: unknown) => Action} */
const reportFailure = (failure) => change('shell', { failure });

export class Store {
  #world;
  #draw;
  /** @type {Map<Effect, {inputs: unknown[], controller: AbortController}>} */
  #started = new Map();
  /** @type {Action[]} */
  #queue = [];
  #busy = false;

  /**
   * @param {Feature[]} features
   * @param {World} world
   * @param {(state: State) => void} draw
   */
  constructor(features, world, draw) {
    this.features = features;
    this.#world = world;
    this.#draw = draw;
    const slices = features.map((feature) => feature.initial?.(world));
    /** @type {State} */
    this.state = Object.assign({}, ...slices);
  }

  /** @param {Action} action */
  dispatch = (action) => {
    this.#queue.push(action);
    if (this.#busy) return;
    this.#busy = true;
    try {
      // First, so that no action works on a stale time or on a game that another tab has moved on.
      this.#step(inTurn(...this.features.map((feature) => feature.sense?.(this.#world))));
      while (this.#queue.length > 0) {
        for (let next; (next = this.#queue.shift());) this.#step(next);
        this.#draw(this.state);
      }
    } finally {
      this.#busy = false;
    }
  };

  /** @param {Action} action */
  #step(action) {
    const before = this.state;
    this.state = this.features.reduce(
      (state, { follow }) => follow?.(state, before) ?? state,
      action(before),
    );
    for (const { effects = [] } of this.features) effects.forEach((each) => this.#renew(each));
  }

  /**
   * Only an effect's newest run counts: new inputs abort the run before.
   * @param {Effect} effect
   */
  #renew(effect) {
    const inputs = effect.when(this.state) || undefined;
    const earlier = this.#started.get(effect);
    if (sameValues(inputs, earlier?.inputs)) return;
    earlier?.controller.abort();
    this.#started.delete(effect);
    if (!inputs) return;

    const controller = new AbortController();
    const { signal } = controller;
    this.#started.set(effect, { inputs, controller });
    const tell = (/** @type {Action | void} */ action) => {
      if (action && !signal.aborted) this.dispatch(action);
    };
    const options = { signal, lang: this.state.shell.language };
    const outcome = effect.run(this.state, { ...this.#world, options, tell });
    if (!(outcome instanceof Promise)) tell(outcome);
    else outcome.then(tell, (error) => tell((effect.failed ?? reportFailure)(error)));
  }
}

/**
 * For an effect that waits. An aborted one never goes on.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export const pause = (milliseconds, signal) =>
  new Promise((resume) => {
    const timer = setTimeout(resume, milliseconds);
    signal.addEventListener('abort', () => clearTimeout(timer));
  });

const TYPING_PAUSE_MILLISECONDS = 350;

/**
 * Until the person may have stopped typing.
 * @param {AbortSignal} signal
 */
export const pauseForTyping = (signal) => pause(TYPING_PAUSE_MILLISECONDS, signal);
