// A long request, with its progress or why it ended early. Each has a name and runs on its own.

import { inTurn } from '../state/store.js';

/** @import { JobOptions, Progress } from '../../engine/types.js' */
/** @import { Action, Effect, Feature, Run, State, World } from '../state/types.js' */

/** Faster figures cannot be read, and drawing them takes time from the workers. */
const PROGRESS_MILLISECONDS = 200;

/**
 * @typedef {{status: 'running', request: any, progress?: Progress}
 *   | {status: 'failed', error: unknown} | {status: 'cancelled'}} Job
 */

/** @typedef {Record<string, Job | undefined>} Jobs */

/**
 * @param {string} name
 * @param {Job | undefined} job
 * @returns {Action}
 */
const setJob = (name, job) => (state) =>
  state.jobs[name] === job ? state : { ...state, jobs: { ...state.jobs, [name]: job } };

/**
 * Replaces the request of that name, if one is still running.
 * @param {string} name
 * @param {object} request
 */
export const startJob = (name, request) => setJob(name, { status: 'running', request });

/**
 * Ends it, or takes away its message.
 * @param {string} name
 */
export const stopJob = (name) => setJob(name, undefined);

/** @param {string} name */
export const cancelJob = (name) => setJob(name, { status: 'cancelled' });

/**
 * @param {State} state
 * @param {string} name
 * @returns {any} undefined unless it is running
 */
export function runningRequest({ jobs }, name) {
  const job = jobs[name];
  return job?.status === 'running' ? job.request : undefined;
}

/**
 * @param {string} name
 * @param {(request: any, world: World & Run & {options: JobOptions}, state: State) =>
 *   Promise<Action>} work
 * @returns {Effect}
 */
export const jobEffect = (name, work) => ({
  when: (state) => runningRequest(state, name) && [runningRequest(state, name)],
  async run(state, world) {
    const request = runningRequest(state, name);
    let toldAt = -Infinity;
    const onProgress = (/** @type {Progress} */ progress) => {
      if (world.now() - toldAt < PROGRESS_MILLISECONDS) return;
      toldAt = world.now();
      world.tell(setJob(name, { status: 'running', request, progress }));
    };
    const options = { ...world.options, onProgress };
    return inTurn(stopJob(name), await work(request, { ...world, options }, state));
  },
  failed: (error) => setJob(name, { status: 'failed', error }),
});

/** @type {Feature} */
export const jobs = {
  initial: () => ({ jobs: {} }),
  // The engine worded these failures in the language before.
  follow(state, before) {
    if (state.shell.language === before.shell.language) return state;
    const failed = Object.keys(state.jobs).filter((name) => state.jobs[name]?.status === 'failed');
    return inTurn(...failed.map(stopJob))(state);
  },
};
