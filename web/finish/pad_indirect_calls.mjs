// Safari 26 looks for the handler of an exception at the instruction after an indirect call, and not at the call
// (WebKit bugs 299629 and 305148). Where that instruction begins or ends a `try`, it runs the wrong handler or none.
// This step of the build puts a `nop` between the two. It follows the optimiser, which would remove the `nop`.
import { Reader, bodiesOf, callIndirect, leb128, nop, sectionKinds, sectionsOf, withSize } from "./wasm.mjs";

/** The opcodes `try`, `catch`, `delegate` and `catch_all`. */
const edgesOfTry = [0x06, 0x07, 0x18, 0x19];

/** @param {Uint8Array} body */
function padFunction(body) {
  const reader = new Reader(body);
  const parts = [];
  let start = 0;
  reader.skipNumbers(2 * reader.number()); // The locals.
  while (reader.at < body.length) {
    if (reader.instruction() !== callIndirect || !edgesOfTry.includes(body[reader.at])) continue;
    parts.push(body.subarray(start, reader.at), Uint8Array.of(nop));
    start = reader.at;
  }
  return Buffer.concat([...parts, body.subarray(start)]);
}

/** @param {Uint8Array} section */
function padCode(section) {
  const bodies = bodiesOf(section);
  return Buffer.concat([Uint8Array.from(leb128(bodies.length)), ...bodies.flatMap((body) => withSize(padFunction(body)))]);
}

/** @param {Uint8Array} module */
export function padIndirectCalls(module) {
  const sections = sectionsOf(module).flatMap(({ kind, contents }) =>
    [Uint8Array.of(kind), ...withSize(kind === sectionKinds.code ? padCode(contents) : contents)]);
  return Buffer.concat([module.subarray(0, 8), ...sections]);
}
