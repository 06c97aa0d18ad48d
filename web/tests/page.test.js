import assert from "node:assert/strict";
import { test } from "node:test";
import { enterBreakout, long, phone, play, playBreakout, visit } from "./browser.js";

const small = { viewport: { width: 300, height: 400 } };

test("a bar shows while the program loads, and the game plays before its music comes", async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const game = await visit({
    device: phone,
    prepare: async (page) => {
      await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
      await page.route("**/music.ogg", () => {});
    },
  });
  assert.ok(await game.page.getByRole("progressbar").isVisible());
  await game.picture("loading");
  release();
  await game.until((state) => state.phase === "home");
  assert.equal(await game.page.locator("#bar").getAttribute("aria-valuenow"), "100");
});

test("a browser without WebGL 2 or wasm, or a failed download, gets a message", async () => {
  const noGl = await visit({ device: phone, setUp: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  assert.match(await noGl.message(), /needs WebGL 2/);
  // The message can come before the first paint, when there is nothing to take a picture of.
  await noGl.page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
  await noGl.picture("no-webgl");
  const noWasm = await visit({ setUp: () => delete window.WebAssembly });
  assert.match(await noWasm.message(), /needs WebAssembly/);
  const cut = await visit({ prepare: (page) => page.route("**/*.wasm", (route) => route.fulfill({ body: "\0asm" })) });
  assert.match(await cut.message(), /could not be downloaded/);
  assert.equal(noGl.errors.splice(0).length, 1);
});

test("args take files by relative address only, and their text stays text", long, async () => {
  for (const [args, message] of [
    ["--level http://127.0.0.1/a.json", /only a relative address/],
    ["--level //127.0.0.1/a.json", /only a relative address/],
    ["--replay /a.json", /only a relative address/],
    ["--level none.json", /none.json: cannot be read: HTTP 404/],
    ["'<b>chess</b>'", /no game named "<b>chess<\/b>"/],
  ]) {
    const game = await visit({ args: `${args} --headless` });
    assert.equal(await game.finished(), 2);
    assert.match(await game.message(), message);
    game.errors.length = 0;
  }
});

for (const [trouble, setUp] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }),
  full: () => {
    for (let size = 1 << 22, n = 0; size >= 1; n++) {
      try {
        localStorage.setItem(`filler${n}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
})) {
  test(`when storage is ${trouble}, play goes on and says so once`, long, async () => {
    const game = await playBreakout({ device: { viewport: phone.viewport }, setUp });
    for (const key of ["p", "m", "n", "m"]) {
      await game.page.keyboard.press(key);
      await game.wait(2);
    }
    assert.match(await game.page.locator("#notice").textContent(), new RegExp(`storage is.*${trouble}.*saved`));
    await game.picture(`storage-${trouble}`);
    await game.page.keyboard.press("p");
    await game.until((state) => state.phase === "ready");
    assert.equal(game.warnings.filter((line) => line.includes("storage")).length, 1);
  });
}

test("the first save asks for storage that persists", long, async () => {
  const game = await playBreakout({ device: small, setUp: () => (navigator.storage.persist = async () => (window.asked = true)) });
  await game.page.keyboard.press("p");
  await game.wait(2);
  assert.equal(await game.page.evaluate(() => window.asked), undefined);
  await game.page.keyboard.press("m");
  await game.page.waitForFunction(() => window.asked);
});

test("sound starts at the first touch, and comes back after an interruption with no burst", long, async () => {
  const game = await play({
    device: small,
    setUp: () => {
      localStorage.setItem("tumble/tumble-arcade/save.json", '{"format": 1, "values": {"muted/music": true}}');
      window.peaks = [];
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when) {
        window.sound = this.context;
        window.peaks.push(Math.max(...this.buffer.getChannelData(0)));
        start.call(this, when);
      };
    },
  });
  const { page } = game;
  const tap = async (key) => {
    await page.keyboard.press(key);
    await game.wait(2);
  };
  await game.wait(20);
  assert.deepEqual(await page.evaluate(() => window.peaks), []);
  await enterBreakout(game);
  await page.mouse.click(150, 350);
  await page.waitForFunction(() => Math.max(...window.peaks) > 0.1);
  await tap("p");
  await page.waitForFunction(() => window.peaks.slice(-20).every((peak) => peak === 0));

  // As in a phone call, the sound stops and cannot be resumed. Each key meanwhile makes an effect.
  await page.evaluate(async () => {
    await window.sound.suspend();
    window.sound.resume = async () => {};
  });
  await game.wait(2);
  for (let i = 0; i < 4; i++) await tap("m");
  await page.evaluate(() => {
    window.peaks = [];
    delete window.sound.resume;
  });
  await tap("z");
  await page.waitForFunction(() => window.peaks.length > 20);
  assert.equal(await page.evaluate(() => Math.max(...window.peaks)), 0);
  await tap("m");
  await page.waitForFunction(() => window.peaks.slice(-60).filter((peak) => peak > 0.01).length > 50);
});

test("the link reaches the game at the start and when it changes", async () => {
  const game = await play({ program: "determinism", device: small, args: "outside", hash: "#first" });
  await game.page.evaluate(() => (location.hash = "second"));
  await game.until((state) => state.links.length === 2);
  assert.deepEqual((await game.state()).links.map((link) => new URL(link).hash), ["#first", "#second"]);
});

test("sharing uses the share sheet, or else the clipboard", async () => {
  const game = await play({ program: "determinism", device: { ...small, permissions: ["clipboard-read", "clipboard-write"] }, args: "outside" });
  const sheets = [
    () => void (navigator.share = async (data) => (window.sent = data)),
    () => void (navigator.share = undefined),
    () => void (navigator.share = () => Promise.reject(new DOMException("", "AbortError"))),
  ];
  for (const [number, install] of sheets.entries()) {
    await game.page.evaluate(install);
    await game.page.mouse.click(100, 100);
    await game.until((state, count) => state.shared?.length === count, number + 1);
  }
  assert.deepEqual((await game.state()).shared, [0, 1, 2]);
  assert.deepEqual(await game.page.evaluate(() => window.sent), { text: "雨伞 <b>" });
  assert.equal(await game.page.evaluate(() => navigator.clipboard.readText()), "雨伞 <b>");
});

test("the safe area follows a notch", async () => {
  const game = await play({ program: "determinism", device: { viewport: { width: 400, height: 600 } }, args: "outside" });
  await game.until((state) => String(state.safe) === "0,0,800,1200");
  const session = await game.page.context().newCDPSession(game.page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34, left: 5 } });
  await game.until((state) => String(state.safe) === "10,68,800,1106");
});

test("a screen at rest is not drawn again, and wakes when it is resized", async () => {
  const setUp = () => {
    const { drawArraysInstanced } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawArraysInstanced = function (...numbers) {
      window.lastDrawn = performance.now();
      drawArraysInstanced.apply(this, numbers);
    };
  };
  const game = await play({ args: "edit", setUp });
  const restsAndShows = async () => {
    await game.wait(60);
    await game.page.waitForFunction(() => performance.now() - window.lastDrawn > 500);
    assert.ok((await game.page.screenshot()).length > 15000);
    return game.page.evaluate(() => window.lastDrawn);
  };
  const before = await restsAndShows();
  await game.page.setViewportSize({ width: 900, height: 700 });
  assert.ok((await restsAndShows()) > before);
});
