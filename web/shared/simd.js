/** The smallest WebAssembly module with a SIMD instruction. */
const probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11];

/**
 * Returns the options that start a program in this browser. Without SIMD, the functions that finish/list_simd.mjs has
 * listed are first filled with zeros, which mean no locals and then `unreachable`.
 * @param {Uint8Array} wasmBinary
 */
export function fitToBrowser(wasmBinary) {
  const hasSimd = WebAssembly.validate(new Uint8Array(probe));
  const view = new DataView(wasmBinary.buffer, wasmBinary.byteOffset);
  const fromEnd = (/** @type {number} */ place) => view.getUint32(wasmBinary.length - 4 * place, true);
  for (let n = hasSimd ? 0 : fromEnd(1); n > 0; n--) wasmBinary.fill(0, fromEnd(2 * n + 1), fromEnd(2 * n) - 1);
  return { wasmBinary, hasSimd };
}
