// Prints each arcade game's worst frames in Chromium, at a phone's size, with the processor slowed four times.
// A frame's time is the CPU time of the page's callback and of the timers since the last one, which mix the sound. It counts
// WebGL's calls and not the pixels.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";
import { phone, play, withLaterProgram } from "../web/tests/browser.js";
import { skipPixels, skipShapes } from "./no_pixels.js";

const slowdown = Number(process.env.SLOWDOWN ?? 4);

/** Returns each frame during `work`: its milliseconds, and how many of those Chromium spent compiling functions for their first call. */
async function framesOf({ page }, work) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.context().browser().startTracing(page, { categories: ["devtools.timeline", "v8.wasm"] });
  await work();
  const { traceEvents } = JSON.parse(await page.context().browser().stopTracing());
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const frames = [{ all: 0, compiling: 0 }];
  for (const { name, tdur } of traceEvents.filter(({ tdur }) => tdur).sort((a, b) => a.ts + a.dur - b.ts - b.dur)) {
    if (name === "wasm.CompileLazy") frames.at(-1).compiling += tdur / 1000;
    if (name === "TimerFire" || name === "FireAnimationFrame") frames.at(-1).all += tdur / 1000;
    if (name === "FireAnimationFrame") frames.push({ all: 0, compiling: 0 });
  }
  return frames.slice(0, -1);
}

function report(what, frames) {
  const times = frames.map(({ all, compiling }) => all - compiling).sort((a, b) => a - b);
  const cells = [0.5, 0.99, 1].map((share) => times[Math.floor(share * (times.length - 1))].toFixed(1));
  const worst = Math.max(...frames.map(({ all }) => all)).toFixed(1);
  console.log(`| ${what} | ${cells.join(" | ")} | ${times.filter((time) => time > 8).length} of ${times.length} | ${worst} |`);
}

/** Waits without asking the game anything, which would add to its frames. */
const pass = (game, seconds) => game.page.waitForTimeout(1000 * seconds);
const open = async (name, args) => {
  const prepare = (page) => Promise.all([skipPixels, skipShapes].map((script) => page.addInitScript(script)));
  const game = await play({ device: phone, args, setUp: name === "bath" ? withLaterProgram : undefined, prepare });
  await game.page.keyboard.press("q"); // A browser plays no sound before a gesture.
  await pass(game, 2);
  return game;
};

console.log("| Frames, in ms | Median | 99th percentile | Worst | Over 8 ms | Worst, with compiling |\n|---|---|---|---|---|---|");
for (const name of ["chick", "rope", "bath", "runner", "breakout"]) {
  test(name, async () => {
    const game = await open(name, `${name} --autoplay --seed 3`);
    report(`${name}: 20 s of play, with each new level`, await framesOf(game, () => pass(game, 20)));
  });
}
for (const name of ["chick", "rope", "bath"]) {
  test(`${name}: a hint and a proof`, async () => {
    const level = `games/${name}/levels/${readdirSync(`games/${name}/levels`).sort()[19]}`;
    const game = await open(name, `${name} --level ${level}`);
    report(`${name}: a hint`, await framesOf(game, () => game.page.keyboard.press("h").then(() => pass(game, 3))));
    const code = execFileSync("build/test/bin/tumble-arcade", ["share", level], { encoding: "utf8" }).trim().split("#").at(-1);
    const follow = () => game.page.evaluate((hash) => (location.hash = hash), code).then(() => pass(game, 3));
    report(`${name}: a link, and its proof`, await framesOf(game, follow));
    await game.until((state) => state.verified);
  });
}
