import packed from 'embedded:wasm';
import { XzReadableStream } from 'xz-decompress';

/** The bytes of the embedded core. */
export function unpackCore() {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(
    new XzReadableStream(/** @type {ReadableStream} */ (new Response(bytes).body)),
  ).arrayBuffer();
}
