// Chance input through the browser's own mouse, fingers and keys. TUMBLE_ACTS and TUMBLE_SEED change the run.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";
import { fingers, long, play } from "./browser.js";

const keys = ["Escape", "Enter", "Enter", "Tab", "Space", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Delete", "Control+z", "p", "r", "t", "3"];
let seed = Number(process.env.TUMBLE_SEED ?? 1);
const below = (limit) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * limit);

for (const start of ["edit rope", "chick", "runner", "breakout"]) {
  test(`a monkey that starts in ${start} breaks nothing, and its play replays natively`, long, async () => {
    const game = await play({ device: { viewport: { width: 240, height: 420 }, hasTouch: true }, args: `${start} --record r.json --json` });
    const { page } = game;
    const touch = await fingers(page);
    const anywhere = () => ({ x: below(page.viewportSize().width), y: below(page.viewportSize().height) });
    const click = () => page.mouse.click(...Object.values(anywhere()));
    const press = () => page.keyboard.press(keys[below(keys.length)]);
    const drag = async () => {
      for (const type of ["touchStart", "touchMove", "touchMove"]) await touch(type, anywhere());
      await touch(below(9) ? "touchEnd" : "touchCancel");
    };
    const rare = [
      () => page.setViewportSize({ width: 1 + below(400), height: 1 + below(500) }),
      () => page.evaluate((type) => dispatchEvent(new Event(type)), below(3) ? "focus" : "blur"),
      () => page.mouse.wheel(0, below(600) - 300),
    ];
    const acts = [click, click, click, press, press, drag, drag, () => rare[below(rare.length)]()];
    const replay = `build/web/monkey-${start.split(" ")[0]}.json`;
    try {
      for (let left = Number(process.env.TUMBLE_ACTS ?? 60); left > 0; left--) await acts[below(acts.length)]();
    } finally {
      await page.evaluate(() => tumble.quit());
      await game.finished();
      writeFileSync(replay, await page.evaluate(() => new TextDecoder().decode(tumble.files.get("r.json"))));
    }
    assert.equal(await game.finished(), 0, `see ${replay}`);
    const native = execFileSync("build/test/bin/tumble-arcade", ["--replay", replay, "--headless", "--json"]);
    assert.equal(JSON.parse(native).hash, JSON.parse(game.logs.at(-1)).hash);
  });
}
