import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { fingers, inChromium, long, onPage, phone, play, visit, withLaterProgram } from "./browser.js";

const native = (...args) => execFileSync("build/test/bin/tumble-arcade", args, { stdio: "pipe" }).toString().trim();

for (const name of ["chick", "rope"]) {
  const levels = readdirSync(`games/${name}/levels`).map((file) => `games/${name}/levels/${file}`);

  test(`every ${name} level verifies in the browser just as it does natively`, async () => {
    const game = await visit({ args: `verify ${levels.join(" ")} --json` });
    assert.equal(await game.finished(), 0);
    assert.deepEqual(JSON.parse(game.logs.at(-1)), JSON.parse(native("verify", ...levels, "--json")));
    game.errors.length = 0;
  });

  test(`the solver finds the same ${name} proof in the browser as on native threads`, async () => {
    const game = await visit({ args: `solve ${levels[3]} --tries 48` });
    assert.equal(await game.finished(), 0);
    assert.equal(game.logs.join("\n"), native("solve", levels[3], "--tries", "48"));
    game.errors.length = 0;
  });
}

test("every bath level verifies in the browser just as it does natively", async () => {
  const levels = readdirSync("games/bath/levels").map((file) => `games/bath/levels/${file}`);
  const game = await visit({ args: `verify ${levels.join(" ")} --json`, setUp: withLaterProgram });
  assert.equal(await game.finished(), 0);
  assert.deepEqual(JSON.parse(game.logs.at(-1)), JSON.parse(native("verify", ...levels, "--json")));
  game.errors.length = 0;
});

test("Bath Time is fetched only when it is chosen, and a finger wins its first level", inChromium(), async () => {
  const fetched = [];
  const prepare = (page) => page.on("request", (request) => fetched.push(request.url()));
  const game = await play({ device: { ...phone, deviceScaleFactor: 1 }, prepare });
  const { page } = game;
  await game.until((state) => state.phase === "home");
  assert.ok(!fetched.some((url) => url.includes("later-program")));
  const touch = await fingers(page);
  await touch("touchStart", onPage(page, 375, 650));
  await touch("touchEnd");
  await game.until((state) => state.levels === 24);
  await page.locator("#cover").waitFor({ state: "hidden" });
  await game.wait(30);
  await touch("touchStart", onPage(page, 375, 900));
  for (let y = 840; y > 60; y -= 60) await touch("touchMove", onPage(page, 375, y));
  await touch("touchEnd");
  await game.picture("bath-digging");
  await game.until((state) => state.outcome === "won");
});

test("if the later program cannot be downloaded, a reload gives the other games", inChromium(), async () => {
  const prepare = (page) => page.route("**/later-program.js", (route) => route.abort());
  const game = await visit({ setUp: withLaterProgram, prepare });
  assert.match(await game.message(), /could not be downloaded/);
  await game.page.reload();
  await game.until((state) => state.phase === "home");
  game.errors.length = 0;
});

test("a link to a bath level opens, verified, in a browser that has never played it", async () => {
  const code = native("share", "games/bath/levels/09.json").split("#").at(-1);
  const game = await visit({ hash: `#${code}` });
  await game.until((state) => state.phase === "received" && state.verified);
});

test("a phone wins a chick level by drawing with a finger", long, async () => {
  const game = await play({ device: { ...phone, deviceScaleFactor: 1 }, args: "chick" });
  const touch = await fingers(game.page);
  await touch("touchStart", onPage(game.page, 170, 340));
  for (let x = 200; x <= 520; x += 40) await touch("touchMove", onPage(game.page, x, 330));
  await game.wait(5);
  await game.picture("chick-drawing");
  await touch("touchEnd");
  await game.wait(200);
  await game.picture("chick-siege");
  await game.until((state) => state.outcome === "won" && state.score === 3);
});

test("a phone reaches the rope game, wins a level by a swipe, and keeps its stars", long, async () => {
  const game = await play({ device: phone });
  const { page } = game;
  const touch = await fingers(page);
  const tap = async (x, y) => {
    await touch("touchStart", onPage(page, x, y));
    await touch("touchEnd");
    await game.wait(25);
  };
  const enter = async () => {
    await game.until((state) => state.phase === "home");
    await game.picture("home");
    await tap(555, 884);
  };
  await enter();
  await game.until((state) => state.levels === 42);
  await game.picture("rope-lesson");
  await touch("touchStart", onPage(page, 150, 780));
  for (const x of [230, 480, 600]) await touch("touchMove", onPage(page, x, 810));
  await touch("touchEnd");
  await game.until((state) => state.outcome === "won");
  await game.wait(140);
  await game.picture("rope-won");
  assert.equal((await game.state()).score, 3);

  const address = await page.evaluate(() => location.href);
  await page.goto("about:blank");
  await page.goto(address);
  await page.locator("#cover").waitFor({ state: "hidden" });
  await enter();
  await game.until((state) => state.level === 2 && state.stars === 3);
});
