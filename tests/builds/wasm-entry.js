// Bundled by signature.test.js: a worker's operations, called in Node.
import { compileCore } from '../../web/engine/compile.js';
import { instantiateCore } from '../../web/engine/instantiate.js';
import { formOf } from '../../web/engine/values.js';
import { createOperations } from '../../web/engine/worker/operations/index.js';

const batches = [];
const core = await instantiateCore(await compileCore());
const operations = createOperations(core, ({ batch }) => batches.push(batch));

function partsFor({ lang = 'en', ...request }, source) {
  const form = formOf(request);
  if (source === undefined) {
    const { chunks } = operations.planGeneration({ form, seed: 0, lang });
    return [operations.makeText({ form, seed: 0, lang, first: 0, end: chunks, listed: 0 })];
  }
  operations.split({ source, lang });
  return batches.splice(0).map((batch) => operations.runBatch({ form, batch, lang }));
}

export async function runWasm(request, source, pixels) {
  if (pixels) {
    const { data, width, height } = pixels;
    const { position, doubtful } = core.readPicture(data, width, height, null, false, 'en')
      .grids[0];
    return JSON.stringify({ ...position, puzzle: position.grid, doubtful });
  }
  if (request.kind === 'check') {
    const row = operations.check({ form: formOf(request), source, lang: 'en' });
    return operations.checkTable({ rows: [{ ...row, file: '<stdin>' }] }).csv;
  }
  const texts = partsFor(request, source).map((part) => part.text);
  return new Uint8Array(await new Blob(texts).arrayBuffer());
}
