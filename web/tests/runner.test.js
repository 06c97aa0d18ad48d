import assert from "node:assert/strict";
import { test } from "node:test";
import { fingers, long, onPage, phone, play } from "./browser.js";

test("a finger makes the runner jump, and one tap restarts it after a loss", long, async () => {
  const game = await play({ device: { ...phone, deviceScaleFactor: 1 }, args: "runner --seed 3" });
  const touch = await fingers(game.page);
  await game.until((state) => state.phase === "lost");
  await game.wait(100);
  await game.picture("runner-lost");
  await touch("touchStart", onPage(game.page, 40, 100));
  await touch("touchEnd");
  await game.until((state) => state.phase === "playing");
  await touch("touchStart", onPage(game.page, 375, 200));
  await game.until((state) => state.y > 60);
  await game.picture("runner-phone");
});

test("a key makes the runner jump, and the daily course is today's", long, async () => {
  const game = await play({ args: "runner --seed 3" });
  await game.until((state) => state.phase === "lost");
  await game.wait(100);
  const today = () => Number(new Date().toISOString().slice(0, 10).replaceAll("-", ""));
  const before = today();
  await game.page.keyboard.press("d");
  await game.until((state) => state.phase === "playing");
  await game.page.keyboard.down("Space");
  await game.until((state) => state.y > 60);
  await game.picture("runner-desktop");
  assert.ok([before, today()].includes((await game.state()).course));
});
