// The smallest module with a vector type: (module (type (func (result v128)))).
const SIMD_PROBE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b];

/** Whether this browser has WebAssembly with SIMD. */
export function isSupported() {
  return typeof WebAssembly === 'object' && WebAssembly.validate(new Uint8Array(SIMD_PROBE));
}
