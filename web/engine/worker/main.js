// The first message is the core, packed or compiled. Each later one names an operation.
import { compileCore } from '../compile.js';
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

/** @param {string} packed */
async function compileForAll(packed) {
  const module = await compileCore(packed).catch((error) => {
    throw new EngineError('unsupported', `The core does not compile here: ${error}`);
  });
  post({ module });
  return module;
}

onmessage = ({ data: { core } }) => {
  const starting = Promise.resolve(typeof core === 'string' ? compileForAll(core) : core)
    .then(instantiateCore)
    .then((bindings) => createOperations(bindings, (event) => post({ event })));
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
