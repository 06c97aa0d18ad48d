// Reads and writes the binary form of WebAssembly, as far as the last step of a build needs.

export const sectionKinds = { custom: 0, type: 1, import: 2, code: 10 };
export const nop = 0x01;
export const call = 0x10;
export const callIndirect = 0x11;
export const simdPrefix = 0xfd;

export class Reader {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** Reads a number in LEB128. A signed one is skipped in the same way. */
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  /** @param {number} count */
  skipNumbers(count) {
    while (count-- > 0) this.number();
  }

  /** Reads bytes that follow their count. */
  sized() {
    const size = this.number();
    return this.bytes.subarray(this.at, (this.at += size));
  }

  /** Reads an instruction with its operands, and returns its opcode. */
  instruction() {
    let code = this.bytes[this.at++];
    const opcode = code;
    /** @type {(first: number, last: number) => boolean} */
    const within = (first, last) => code >= first && code <= last;
    if (opcode === 0xfc) { // Saturating conversions, and bulk memory and tables.
      code = this.number();
      this.skipNumbers(code < 8 ? 0 : code < 15 && code % 2 === 0 ? 2 : 1);
    } else if (opcode === simdPrefix) {
      code = this.number();
      if (within(0, 11) || within(84, 93)) this.skipNumbers(2);
      if (within(21, 34) || within(84, 91)) this.at += 1;
      if (within(12, 13)) this.at += 16;
    } else if (code === 0x0e || code === 0x1c) { // `br_table`, and `select` with types.
      this.skipNumbers(this.number() + (code === 0x0e ? 1 : 0));
    } else if (within(0x43, 0x44)) { // Constants of floating point.
      this.at += code === 0x43 ? 4 : 8;
    } else if (code === callIndirect || code === 0x13 || within(0x28, 0x3e)) {
      this.skipNumbers(2);
    } else if (within(0x02, 0x04) || within(0x06, 0x09) || within(0x0c, 0x0d) || within(0x20, 0x26) || within(0x3f, 0x42)
      || [call, 0x12, 0x18, 0xd0, 0xd2].includes(code)) {
      this.skipNumbers(1);
    } else if (!within(0x45, 0xc4) && ![0x00, nop, 0x05, 0x0b, 0x0f, 0x19, 0x1a, 0x1b, 0xd1].includes(code)) {
      throw new Error(`the WebAssembly opcode 0x${code.toString(16)} is not known`);
    }
    return opcode;
  }
}

/** @type {(value: number) => number[]} */
export const leb128 = (value) => (value < 128 ? [value] : [128 | (value & 127), ...leb128(value >>> 7)]);

/** @type {(bytes: Uint8Array) => Uint8Array[]} */
export const withSize = (bytes) => [Uint8Array.from(leb128(bytes.length)), bytes];

/**
 * Returns a module's sections, as views of its bytes.
 * @param {Uint8Array} module
 */
export function sectionsOf(module) {
  const reader = new Reader(module);
  const sections = [];
  for (reader.at = 8; reader.at < module.length;) sections.push({ kind: reader.number(), contents: reader.sized() });
  return sections;
}

/**
 * Returns the body of each function, as a view of the section's bytes.
 * @param {Uint8Array} codeSection
 */
export function bodiesOf(codeSection) {
  const reader = new Reader(codeSection);
  return Array.from({ length: reader.number() }, () => reader.sized());
}
