import packed from 'embedded:wasm';
import { XzReadableStream } from 'xz-decompress';

/** Unpacks and compiles the embedded core. Any number of workers can then share it. */
export async function compileCore() {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const unpacked = new XzReadableStream(new Blob([bytes]).stream());
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

// The smallest module with a vector type: (module (type (func (result v128)))).
const SIMD_PROBE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b];

/** Whether this browser has WebAssembly with SIMD. */
export function isSupported() {
  return typeof WebAssembly === 'object' && WebAssembly.validate(new Uint8Array(SIMD_PROBE));
}
