import gzipped from 'embedded:wasm';

/** Unpacks and compiles the embedded core. Any number of workers can then share it. */
export async function compileCore() {
  const text = atob(gzipped);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}
