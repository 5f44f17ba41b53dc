// Unpacks the core while the page draws its first screen, and ends.
import { unpackCore } from '../unpack.js';

unpackCore()
  .then(
    (bytes) => postMessage(bytes, { transfer: [bytes] }),
    (error) => postMessage(String(error)),
  )
  .finally(() => close());
