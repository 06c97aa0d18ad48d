// A browser with WebAssembly SIMD and one without run the same download, and get the same bits.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { listSimd } from "../finish/list_simd.mjs";
import { long, play, visit, withLaterProgram } from "./browser.js";

const countOfSimd = (bytes) => Buffer.from(bytes).readUInt32LE(bytes.length - 4);

/** Stands in for Safari before 16.4, and keeps the program that the page starts. */
function withoutSimd() {
  const { validate, instantiate } = WebAssembly;
  WebAssembly.validate = (bytes) => validate(bytes) && !bytes.includes(0xfd);
  WebAssembly.instantiate = (bytes, imports) => instantiate((window.started = bytes), imports);
}

for (const { program, arguments: args, hash, node_hash: nodeHash } of JSON.parse(readFileSync("tests/determinism/cases.json"))) {
  if (program === "tumble") continue;
  test(`without SIMD, ${program} ${args} has its pinned hash`, /^(joints|bath)/.test(args) ? {} : long, async () => {
    const setUp = `(${withoutSimd})(); ${args.startsWith("bath") ? `(${withLaterProgram})()` : ""}`;
    const game = await visit({ program, args: `${args} --headless --json`, setUp });
    assert.equal(await game.finished(), 0);
    const report = JSON.parse(game.logs.at(-1));
    assert.deepEqual([report.hash, report.node_hash], [hash, nodeHash]);
  });
}

test("the arcade has SIMD, of which none is left for a browser that lacks it", async () => {
  assert.ok(countOfSimd(readFileSync("build/web/bin/tumble-arcade.wasm")) >= 10);
  const game = await play({ setUp: withoutSimd });
  await game.until((state) => state.phase === "home");
  const started = await game.page.evaluate(() => btoa(Array.from(window.started, (byte) => String.fromCharCode(byte)).join("")));
  assert.equal(countOfSimd(listSimd(Buffer.from(started, "base64"))), 0);
});

test("a build fails if a function that every browser runs calls one with SIMD", () => {
  const module = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 3, 2, 0, 0,
    10, 14, 2, 7, 0, 65, 0, 253, 15, 26, 11, 4, 0, 0x10, 0, 11);
  assert.throws(() => listSimd(module), /function 1 calls one that uses SIMD/);
});
