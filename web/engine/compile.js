import { unpackCore } from './unpack.js';

/** On the caller's thread. The page has a worker unpack it instead. */
export const compileCore = async () => WebAssembly.compile(await unpackCore());
