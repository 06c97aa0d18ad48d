// A program holds two copies of each hot loop, and only one uses SIMD. Safari before 16.4 refuses a whole program for one
// SIMD instruction, so this step lists where those copies are, and shared/simd.js blanks them for such a browser.
import { Reader, bodiesOf, call, sectionKinds, sectionsOf, simdPrefix, withSize } from "./wasm.mjs";

const vectorType = 0x7b;

/**
 * Returns whether a function uses SIMD, and the numbers of the functions that it calls directly.
 * @param {Uint8Array} body
 */
function survey(body) {
  const reader = new Reader(body);
  const callees = [];
  let usesSimd = false;
  for (let kinds = reader.number(); kinds > 0; kinds--) {
    reader.number();
    if (reader.number() === vectorType) usesSimd = true;
  }
  while (reader.at < body.length) {
    const operands = body.subarray(reader.at + 1);
    const opcode = reader.instruction();
    if (opcode === simdPrefix) usesSimd = true;
    if (opcode === call) callees.push(new Reader(operands).number());
  }
  return { body, usesSimd, callees };
}

/**
 * Returns the module with a last section of 32-bit numbers: where each function with SIMD starts and ends, and then how
 * many there are.
 * @param {Uint8Array} module
 */
export function listSimd(module) {
  const section = (/** @type {number} */ wanted) => sectionsOf(module).find(({ kind }) => kind === wanted)?.contents ?? Uint8Array.of(0);
  const functions = bodiesOf(section(sectionKinds.code)).map(survey);
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(Uint8Array.from(module))).filter(({ kind }) => kind === "function").length;
  if (section(sectionKinds.type).subarray(1).includes(vectorType)) throw new Error("a function takes or returns a SIMD vector");
  // Only a pointer, which the program sets as it starts, may lead from a function without SIMD to one with it.
  const stray = functions.findIndex(({ usesSimd, callees }) => !usesSimd && callees.some((number) => functions[number - imported]?.usesSimd));
  if (stray >= 0) throw new Error(`function ${stray + imported} calls one that uses SIMD, which older browsers lack`);

  const places = functions.filter(({ usesSimd }) => usesSimd).flatMap(({ body }) => {
    const start = body.byteOffset - module.byteOffset;
    return [start, start + body.length];
  });
  const list = Buffer.from(Uint32Array.of(...places, places.length / 2).buffer);
  return Buffer.concat([module, Uint8Array.of(sectionKinds.custom), ...withSize(Buffer.concat([...withSize(Buffer.from("simd")), list]))]);
}
