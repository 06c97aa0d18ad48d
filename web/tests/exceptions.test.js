import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { padIndirectCalls } from "../finish/pad_indirect_calls.mjs";
import { visit } from "./browser.js";

const sized = (...bytes) => [bytes.length, ...bytes];

/** A module whose export `f` has this body. Its table's one function throws. */
function moduleWith(...body) {
  return Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
    1, ...sized(2, 0x60, 0, 0, 0x60, 0, 1, 0x7f), // Types.
    3, ...sized(2, 0, 1), // Functions.
    4, ...sized(1, 0x70, 0, 1), // The table.
    13, ...sized(1, 0, 0), // The tag.
    7, ...sized(1, 1, 0x66, 0, 1), // The export.
    9, ...sized(1, 0, 0x41, 0, 0x0b, 1, 0), // The table's element.
    10, ...sized(2, ...sized(0, 0x08, 0, 0x0b), ...sized(0, ...body, 0x41, 0, 0x0b)));
}

const [begin, call, end] = [[0x06, 0x40], [0x41, 0, 0x11, 0, 0], 0x0b];
const catchAllAndGive = (value) => [0x19, 0x41, value, 0x0f, end];

test("an exception from an indirect call reaches the handler round that call", async () => {
  const modules = [
    [...begin, ...call, ...catchAllAndGive(1)],
    [...begin, ...call, 0x07, 0, 0x41, 1, 0x0f, end],
    // The inner `try` delegates past the middle one.
    [...begin, ...begin, ...begin, ...call, 0x18, 1, ...catchAllAndGive(2), ...catchAllAndGive(1)],
    // A second `try` begins straight after the call.
    [...begin, ...call, ...begin, 0x01, ...catchAllAndGive(2), ...catchAllAndGive(1)],
  ].map((body) => [...padIndirectCalls(moduleWith(...body))]);
  const { page } = await visit();
  const run = (all) => all.map((bytes) => {
    try {
      return new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(bytes))).exports.f();
    } catch {
      return "escaped";
    }
  });
  assert.deepEqual(await page.evaluate(run, modules), [1, 1, 1, 1]);
});

test("an operand that looks like an indirect call is left alone", () => {
  const module = moduleWith(0x43, 0x11, 0, 0, 0x19, 0x1a);
  assert.deepEqual([...padIndirectCalls(module)], [...module]);
});

test("the arcade's program has no indirect call at the edge of a try", () => {
  const program = readFileSync("build/web/bin/tumble-arcade.wasm");
  assert.equal(padIndirectCalls(program).length, program.length);
});
