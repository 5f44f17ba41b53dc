// The first message is the compiled core. Each later one names a task and its argument.
import { EngineError } from '../errors.js';
import { instantiateCore } from '../instantiate.js';
import { createTasks } from './tasks.js';

/** @param {import('../pool.js').Reply} reply */
const post = (reply) => postMessage(reply);

/** @param {unknown} error */
function describe(error) {
  const { code, message, field } =
    error instanceof EngineError ? error : new EngineError('crashed', `The core failed: ${error}`);
  return { code, message, field };
}

onmessage = ({ data: module }) => {
  const starting = instantiateCore(module).then((core) =>
    createTasks(core, (event) => post({ event })),
  );
  onmessage = async ({ data }) => {
    /** @type {{task: keyof import('./tasks.js').Tasks, argument: any}} */
    const { task, argument } = data;
    try {
      // The core's memory never shrinks, and a check keeps every grid that it has seen.
      post({ result: (await starting)[task](argument), spent: task === 'check' });
    } catch (thrown) {
      const error = describe(thrown);
      // Any other error stopped a task half-way, so its state cannot be trusted.
      post({ error, spent: error.code !== 'invalid' });
    }
  };
};
