// Usage: node finish.mjs PROGRAM.wasm
// The last step of a build for browsers, which rewrites the program so that every Safari can run it.
import { readFileSync, writeFileSync } from "node:fs";
import { listSimd } from "./list_simd.mjs";
import { padIndirectCalls } from "./pad_indirect_calls.mjs";

writeFileSync(process.argv[2], listSimd(padIndirectCalls(readFileSync(process.argv[2]))));
