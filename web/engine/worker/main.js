// The first message is the compiled core. Each later one names an operation and its argument.
import { EngineError } from '../errors.js';
import { instantiateCore } from '../instantiate.js';
import { createOperations } from './operations.js';

/** @param {import('../pool.js').Reply} reply */
const post = (reply) => postMessage(reply);

/** @param {unknown} error */
function describe(error) {
  const { code, message, field, end } =
    error instanceof EngineError ? error : new EngineError('crashed', `The core failed: ${error}`);
  return { code, message, field, end };
}

onmessage = ({ data: module }) => {
  const starting = instantiateCore(module).then((core) =>
    createOperations(core, (event) => post({ event })),
  );
  onmessage = async ({ data }) => {
    /** @type {{operation: keyof import('./operations.js').Operations, argument: any}} */
    const { operation, argument } = data;
    try {
      // The core's memory never shrinks, and a check keeps every grid that it has seen.
      post({
        result: await (await starting)[operation](argument),
        spent: argument.command === 'check',
      });
    } catch (thrown) {
      const error = describe(thrown);
      // Any other error stopped an operation half-way, so its state cannot be trusted.
      post({ error, spent: error.code !== 'invalid' });
    }
  };
};
