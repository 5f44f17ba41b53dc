import { XzReadableStream } from 'xz-decompress';

/** @param {string} packed the core, as 'embedded:wasm' has it */
export async function compileCore(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const unpacked = new XzReadableStream(/** @type {ReadableStream} */ (new Response(bytes).body));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}
