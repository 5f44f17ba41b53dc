// Each makes a function that turns lines of puzzles into lines of answers, both as bytes.
import packed from 'embedded:wasm';
import { compileCore } from '../../../web/engine/compile.js';
import { instantiateCore } from '../../../web/engine/instantiate.js';
import { runCommand } from '../../../web/engine/run.js';

export async function ourSolver() {
  const core = await instantiateCore(await compileCore(packed));
  return (input, output) => {
    let [read, written] = [0, 0];
    const fill = (view) => {
      const piece = input.subarray(read, read + view.length);
      view.set(piece);
      read += piece.length;
      return piece.length;
    };
    const keep = ({ bytes: text }) => {
      output.set(text, written);
      written += text.length;
    };
    const batches = [];
    core.read(fill, 1, { lang: 'en' }, (batch) => batches.push(batch));
    for (const batch of batches) {
      const take = () => ({ ...batch, isLast: true });
      runCommand(core, 'solve', { format: 'line' }, { take, asText: true }, keep);
    }
  };
}

export async function peerSolver(bytes) {
  const module = await WebAssembly.compile(Uint8Array.from(bytes));
  // Solving needs nothing from outside, so whatever the module's runtime imports is left idle.
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] = { ...imports[from], [name]: () => 0 };
  }
  const { exports } = await WebAssembly.instantiate(module, imports);
  exports._initialize?.();
  const size = 82 * 1000;
  const address = exports.malloc(size + 64);
  return (input, output) => {
    for (let done = 0; done < input.length; done += size) {
      const piece = input.subarray(done, done + size);
      new Uint8Array(exports.memory.buffer).set(piece, address);
      exports.solve(address, piece.length / 82);
      output.set(new Uint8Array(exports.memory.buffer, address, piece.length), done);
    }
  };
}
