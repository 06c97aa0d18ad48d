import assert from "node:assert/strict";
import { test } from "node:test";
import { desktop, long, onPage, play } from "./browser.js";

test("the page opens at home in the browser's language, and its settings fill the screen", long, async () => {
  const game = await play({ device: { viewport: { width: 390, height: 844 }, locale: "zh-CN" } });
  const click = async (x, y) => {
    await game.wait(25);
    await game.page.mouse.click(...Object.values(onPage(game.page, x, y)));
  };
  assert.equal((await game.state()).phase, "home");
  await game.picture("home-zh");
  await click(628, -44);
  await game.until((state) => state.language === "zh");
  await click(375, 554);
  await game.page.waitForFunction(() => document.fullscreenElement);
});

test("a recording keeps what the browser prefers", long, async () => {
  const game = await play({ device: { ...desktop, locale: "pt-BR", reducedMotion: "reduce" }, args: "--record r.json" });
  await game.page.evaluate(() => tumble.quit());
  await game.finished();
  const { preferences } = JSON.parse(await game.page.evaluate(() => new TextDecoder().decode(tumble.files.get("r.json"))));
  assert.deepEqual(preferences, { language: "pt-BR", reduced_motion: true, has_full_screen: true, is_touch_screen: false });
});
