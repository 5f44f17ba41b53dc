// Bundled by signature.test.js: a worker's tasks, called in Node.
import { compileCore } from '../../web/engine/compile.js';
import { instantiateCore } from '../../web/engine/instantiate.js';
import { formOf } from '../../web/engine/values.js';
import { createTasks } from '../../web/engine/worker/tasks.js';

const batches = [];
const core = await instantiateCore(await compileCore());
const tasks = createTasks(core, ({ batch }) => batches.push(batch));

function partsFor({ lang = 'en', ...request }, source) {
  const form = formOf(request);
  if (source === undefined) {
    const { chunks } = tasks.planGeneration({ form, seed: 0, lang });
    return [tasks.makeText({ form, seed: 0, lang, first: 0, end: chunks })];
  }
  tasks.split({ source, lang });
  return batches.splice(0).map((batch, k) => tasks.runBatch({ form, batch, opensFile: !k, lang }));
}

export async function runWasm(request, source) {
  const texts = partsFor(request, source).map((part) => part.text);
  return new Uint8Array(await new Blob(texts).arrayBuffer());
}
