// Bundled by signature.test.js: a worker's operations, called in Node.
import packed from 'embedded:wasm';
import { compileCore } from '../../web/engine/compile.js';
import { instantiateCore } from '../../web/engine/instantiate.js';
import { createOperations } from '../../web/engine/worker/operations.js';

const batches = [];
const core = await instantiateCore(await compileCore(packed));
const operations = createOperations(core, ({ batch }) => batch && batches.push(batch));

function partsFor({ kind: command, ...options }, source) {
  if (source === undefined) return [operations.command({ command, options, asText: true })];
  operations.split({ source, options: {}, lang: 'en' });
  return batches
    .splice(0)
    .map((batch) => operations.command({ command, options, batch, asText: true }));
}

export async function runWasm(request, source, pixels) {
  if (pixels) {
    const { data, width, height } = pixels;
    const { position, doubtful } = core.readPicture(data, width, height, null, false, 'en')
      .grids[0];
    return JSON.stringify({ ...position, puzzle: position.grid, doubtful });
  }
  if (request.kind === 'check') {
    const { kind, format, newline, ...options } = request;
    const [row] = operations.command({ command: kind, options, source }).records;
    return operations.checkTable({ rows: [{ ...row, file: '<stdin>' }] }).csv;
  }
  const texts = partsFor(request, source).map((part) => part.text);
  return new Uint8Array(await new Blob(texts).arrayBuffer());
}
