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
