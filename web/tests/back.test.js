// What a browser does to a game: Back, a reload, a turn of the phone, and the page's address.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { enterBreakout, long, onPage, phone, play, sites } from "./browser.js";

const device = { viewport: phone.viewport };
const back = (game) => game.page.evaluate(() => history.back());
const reload = async ({ page }) => {
  await page.reload();
  await page.locator("#cover").waitFor({ state: "hidden" });
};

/** A game that knows nothing of browsers. A tap scores, and one at the very top is an error. */
function playPlainGame() {
  const folder = "build/web/plain";
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/tumble.json`, JSON.stringify({ format: 1, name: "Plain", id: "plain" }));
  writeFileSync(`${folder}/main.lua`, `local game = tumble.game { size = { 390, 844 } }
    game:scene("only", function(scene)
      game.state = { taps = 0, steps = 0, luck = math.random(1 << 30) }
      scene:circle { at = { 195, 500 }, radius = 60 }
      scene:on_tick(function() game.state.steps = game.state.steps + 1 end)
      scene:on_tap(function(at)
        assert(at.y < 800, "too high")
        game.state.taps = game.state.taps + 1
      end)
    end)`);
  execFileSync("build/test/bin/tumble", ["pack", folder, "--target", "web"], { stdio: "pipe" });
  sites.plain = `${folder}/dist/web`;
  return play({ program: "plain", device });
}

async function assertPaused(game) {
  await game.page.locator("#pause").waitFor();
  const { steps } = await game.state();
  await game.wait(10);
  assert.equal((await game.state()).steps, steps);
}

test("any game pauses for Back or a turn of the phone, outlasts a reload, and starts again after an error", long, async () => {
  const game = await playPlainGame();
  const { page } = game;
  const tapToScore = async (taps) => {
    await game.wait(20);
    await page.mouse.click(195, 300);
    await game.until((state, taps) => state.taps === taps, taps);
    assert.ok(await page.locator("#pause").isHidden());
  };
  await tapToScore(1);
  await back(game);
  await assertPaused(game);
  await tapToScore(2);

  await page.setViewportSize({ width: 844, height: 390 });
  await assertPaused(game);
  await page.setViewportSize(phone.viewport);
  await tapToScore(3);

  const { luck } = await game.state();
  await reload(game);
  await assertPaused(game);
  await game.picture("resumed");
  assert.equal((await game.state()).luck, luck);
  await tapToScore(4);

  await page.mouse.click(195, 10);
  assert.match(await game.message(), /too high/);
  assert.match(await page.locator("#holds").textContent(), /your taps/);
  await game.picture("error");
  await Promise.all([page.waitForEvent("load"), page.locator("#restart").click()]);
  await game.until((state) => state.taps === 0);
  game.errors.length = 0;
});

test("Back pauses Breakout, then goes home with the match kept, and only then leaves", async () => {
  const game = await enterBreakout(await play({ device }));
  const { page } = game;
  await page.mouse.click(195, 600);
  await game.until((state) => state.score > 0);
  await back(game);
  await game.until((state) => state.phase === "paused");
  const { score } = await game.state();
  await game.wait(20);
  await back(game);
  await game.until((state) => state.phase === "home");
  await game.wait(20);
  const address = page.url();
  await back(game);
  await page.waitForURL("about:blank");

  await page.goto(address);
  await page.locator("#cover").waitFor({ state: "hidden" });
  await game.until((state) => state.phase === "home");
  await page.mouse.click(...Object.values(onPage(page, 555, 420)));
  await game.until((state, score) => state.phase === "paused" && state.score === score, score);
});

test("a level's link leaves the address once it is open, so it opens once, and again when it is followed again", async () => {
  const [{ link }] = JSON.parse(readFileSync("tests/stored/links-1.json"));
  const hash = `#${link.split("#").at(-1)}`;
  const game = await play({ device, hash });
  const { page } = game;
  await game.until((state) => state.phase === "received");
  assert.equal(new URL(page.url()).hash, "");
  await reload(game);
  await game.until((state) => state.phase === "home");

  for (let round = 0; round < 2; round++) {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await game.until((state) => state.phase === "received");
    await game.wait(20);
    await page.keyboard.press("Escape");
    await game.until((state) => state.phase === "my levels" && state.kept === 1);
  }
});

test("My levels shows what another tab receives", long, async () => {
  const [first, second] = JSON.parse(readFileSync("tests/stored/links-1.json")).map(({ link }) => `#${link.split("#").at(-1)}`);
  const game = await play({ device, hash: first });
  await game.until((state) => state.phase === "received");
  await game.wait(20);
  await game.page.keyboard.press("Escape");
  await game.until((state) => state.kept === 1);
  const other = await game.page.context().newPage();
  await other.goto(game.page.url() + second);
  await other.waitForFunction(() => window.tumble?.report().state.verified);
  await game.page.bringToFront();
  await game.until((state) => state.kept === 2);
});

test("turning the phone does not pause the editor", async () => {
  const game = await play({ device: { viewport: { width: 390, height: 844 } }, args: "edit rope" });
  await game.wait(5);
  await game.page.setViewportSize({ width: 844, height: 390 });
  await game.wait(30);
  assert.ok(await game.page.locator("#pause").isHidden());
});
