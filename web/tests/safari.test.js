// What Safari does that other browsers do not. Chromium is made to do the same here.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { long, onPage, phone, play, visit } from "./browser.js";

const device = { viewport: phone.viewport };
const [{ link, level }] = JSON.parse(readFileSync("tests/stored/links-1.json"));

/** WebKit allows these calls inside a gesture's handler, or a timer that the handler set, for up to a second. */
function withWebKitGestures() {
  let gestureStart = null;
  const { setTimeout: setTimer } = window;
  const gestureNow = () => (/^(pointerdown|pointerup|touchend|keydown|click)$/.test(window.event?.type) && window.event.isTrusted ? Date.now() : gestureStart);
  window.setTimeout = (work, delay) => {
    const start = gestureNow();
    return setTimer(() => {
      gestureStart = start && Date.now() - start < 1000 ? start : null;
      work();
      gestureStart = null;
    }, delay);
  };
  window.calls = [];
  const guarded = (name) => async (given) => {
    window.calls.push(gestureNow() ? name : `${name} refused`);
    return window.copied ?? given;
  };
  Object.assign(navigator.clipboard, { writeText: guarded("copy"), readText: guarded("paste") });
  navigator.share = guarded("share");
  HTMLInputElement.prototype.click = guarded("choose");
}

async function click(game, ...points) {
  for (const point of points) {
    await game.wait(25);
    await game.page.mouse.click(...Object.values(onPage(game.page, ...point)));
  }
}

test("choosing a file, pasting, copying and sharing each happen as part of their tap", async () => {
  const game = await play({ device, args: "edit", setUp: withWebKitGestures });
  await game.page.evaluate((text) => (window.copied = text), link);
  await click(game, [557, 1316], [375, 560], [557, 1316], [375, 676]);
  await game.until((state, title) => state.phase === "received" && state.title === title, level.title);
  await click(game, [635, -60]);
  await game.until((state) => state.phase === "sharing");
  await click(game, [597, 1201], [597, 1315]);
  await game.page.waitForFunction(() => window.calls.length === 4);
  assert.deepEqual(await game.page.evaluate(() => window.calls), ["choose", "paste", "copy", "share"]);
});

test("a game in a frame gets its saves back after its local storage has been emptied", async () => {
  const { page } = await visit({ device, args: "--headless --ticks 1" });
  const openFrame = (address) => page.evaluate((src) => {
    localStorage.clear();
    sessionStorage.clear();
    document.body.append(Object.assign(document.createElement("iframe"), { src }));
  }, address);
  await openFrame(`index.html#${link.split("#").at(-1)}`);
  await page.waitForFunction(() => localStorage.getItem("tumble/tumble-arcade/save.json")?.includes(`"stars": 3`));
  const saved = await page.evaluate(() => localStorage.getItem("tumble/tumble-arcade/save.json"));
  assert.ok(saved.includes(level.title));
  await page.waitForTimeout(500);
  await page.reload();
  await openFrame("index.html");
  await page.waitForFunction(() => frames[0].tumble);
  assert.equal(await page.evaluate(() => localStorage.getItem("tumble/tumble-arcade/save.json")), saved);
});

test("a player carries their levels to another browser in one file", long, async () => {
  const moveProgress = [[628, -44], [375, 426]];
  const first = await play({ device, hash: `#${link.split("#").at(-1)}` });
  await first.until((state) => state.phase === "received");
  await first.page.reload();
  await first.until((state) => state.phase === "home");
  await click(first, ...moveProgress);
  await first.wait(25);
  await first.picture("move-progress");
  const [download] = await Promise.all([first.page.waitForEvent("download"), click(first, [375, 660])]);

  const second = await play({ device });
  await click(second, ...moveProgress);
  const [chooser] = await Promise.all([second.page.waitForEvent("filechooser"), click(second, [375, 550])]);
  await chooser.setFiles(await download.path());
  await second.page.waitForFunction((title) => localStorage.getItem("tumble/tumble-arcade/save.json")?.includes(title), level.title);
  await second.wait(40);
  await second.picture("progress-loaded");
});
