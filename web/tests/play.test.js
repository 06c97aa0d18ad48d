import assert from "node:assert/strict";
import { test } from "node:test";
import { desktop, fingers, long, onPage, phone, playBreakout } from "./browser.js";

const paddleIsNear = (state, x) => Math.abs(state.paddle - x) <= 2;

for (const [size, screen] of Object.entries({ desktop, phone })) {
  test(`the mouse plays at ${size} size, and a reload finds the match where it was`, long, async () => {
    const game = await playBreakout({ device: { viewport: screen.viewport } });
    const { page } = game;
    await game.wait(45);
    await game.picture(`${size}-ready`);
    const { x, y } = onPage(page, 250, 400);
    await page.mouse.move(x, y);
    await game.until(paddleIsNear, 250);
    await page.mouse.click(x, y);
    await game.until((state) => state.score > 0);
    await page.keyboard.press("Escape");
    await game.until((state) => state.phase === "paused");
    const { score } = await game.state();

    await page.reload();
    await game.until((state, score) => state.phase === "paused" && state.score === score, score);
    await game.wait(45);
    await game.picture(`${size}-reloaded`);
  });

  test(`fingers play at ${size} size, and never scroll or zoom the page`, size === "phone" ? {} : long, async () => {
    const game = await playBreakout({ device: { ...screen, hasTouch: true } });
    const { page } = game;
    const touch = await fingers(page);
    await touch("touchStart", onPage(page, 300, 500), onPage(page, 400, 500));
    await touch("touchMove", onPage(page, 150, 900), onPage(page, 700, 100));
    await game.until(paddleIsNear, 150);
    await touch("touchCancel");
    await game.wait(5);
    assert.equal((await game.state()).phase, "ready");
    assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);

    await touch("touchStart", onPage(page, 420, 100));
    await touch("touchEnd");
    await game.until((state) => state.score > 0);
    await game.picture(`${size}-touch`);
    await touch("touchStart", { x: screen.viewport.width - 35, y: 33 });
    await touch("touchEnd");
    await game.until((state) => state.phase === "paused" || state.phase === "over");
  });
}

test("keys and a gamepad move the paddle", long, async () => {
  const game = await playBreakout();
  await game.page.keyboard.down("ArrowLeft");
  await game.until(paddleIsNear, 100);
  await game.page.keyboard.up("ArrowLeft");
  await game.page.evaluate(() => {
    navigator.getGamepads = () => [null, { index: 1, axes: [1, 0], mapping: "standard", buttons: [{ pressed: true }] }];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await game.until((state) => state.paddle === 650 && state.phase === "playing");
  await game.page.evaluate(() => (navigator.getGamepads = () => [null, { index: 1, axes: [-0.4, 0], mapping: "standard", buttons: [] }]));
  await game.until((state) => state.paddle < 650);
  await game.page.evaluate(() => (navigator.getGamepads = () => [null, null]));
  await game.wait(20);
  const { paddle } = await game.state();
  await game.wait(10);
  assert.equal((await game.state()).paddle, paddle, "an unplugged pad lets go");
});

test("the canvas follows a rotation and a new pixel ratio, and pointers with it", long, async () => {
  const game = await playBreakout({ device: { viewport: phone.viewport } });
  const { page } = game;
  const hasSize = (size) => page.waitForFunction((wanted) => {
    const canvas = document.querySelector("canvas");
    return `${canvas.width}x${canvas.height}` === wanted;
  }, size);
  await hasSize("390x844");
  await page.setViewportSize({ width: 844, height: 390 });
  await hasSize("844x390");
  await game.wait(45);
  await game.picture("rotated");
  assert.ok(await page.locator("#pause").isVisible());
  await page.mouse.click(422, 290);
  await page.locator("#pause").waitFor({ state: "hidden" });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setDeviceMetricsOverride", { width: 844, height: 390, deviceScaleFactor: 2, mobile: false });
  await hasSize("1688x780");
  // The field's 1,200 px take 764 of the 780 that this screen has.
  await page.mouse.move(422 + ((600 - 375) * 764) / 1200 / 2, 290);
  await game.until((state) => Math.abs(state.paddle - 600) <= 4);
});

test("a hidden tab pauses and saves at once, with no frame to do it in", long, async () => {
  const game = await playBreakout();
  await game.page.keyboard.press("Space");
  await game.until((state) => state.score > 0);
  // A browser under automation never hides a page, so the page is told that it has been.
  const setHidden = (hidden) => game.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    return { ...tumble.report().state, saved: localStorage.getItem("tumble/tumble-arcade/save.json") };
  }, hidden);
  const { phase, score, saved } = await setHidden(true);
  assert.equal(phase, "paused");
  assert.deepEqual(JSON.parse(saved).values["breakout/best"], [score]);
  await setHidden(false);
  await game.wait(30);
  assert.equal((await game.state()).phase, "paused");
});

test("a lost GL context pauses the game and restores the same picture, three times running", long, async () => {
  const game = await playBreakout({ device: { viewport: phone.viewport } });
  const { page } = game;
  await page.evaluate(() => {
    window.gl = document.querySelector("canvas").getContext("webgl2");
    window.loser = window.gl.getExtension("WEBGL_lose_context");
  });
  const loseAndRestore = async () => {
    await page.evaluate(() => window.loser.loseContext());
    await game.wait(10);
    assert.equal((await game.state()).phase, "paused");
    await page.evaluate(() => window.loser.restoreContext());
    await page.waitForFunction(() => !window.gl.isContextLost());
    await game.wait(15);
  };
  await page.keyboard.press("Space");
  await game.until((state) => state.phase === "playing");
  await loseAndRestore();
  await page.keyboard.press("Space");
  await game.until((state) => state.phase === "playing");
  await page.keyboard.press("p");
  await game.wait(20);
  const before = await game.picture("before-loss");
  assert.ok(before.length > 20000, "the picture is blank");
  for (let round = 0; round < 3; round++) {
    await loseAndRestore();
    assert.ok(before.equals(await game.picture("after-loss")));
  }
});
