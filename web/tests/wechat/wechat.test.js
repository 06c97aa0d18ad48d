import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { brotliDecompressSync } from "node:zlib";
import { arcade, launch } from "./launch.js";

const codeOf = (file) => execFileSync("build/test/bin/tumble-arcade", ["share", file], { encoding: "utf8" }).trim().split("#").at(-1);
const firstLevel = (game) => `games/${game}/levels/${readdirSync(`games/${game}/levels`).sort()[0]}`;

test("the mini game is inside WeChat's limits", () => {
  const files = readdirSync(arcade, { recursive: true }).filter((name) => statSync(`${arcade}/${name}`).isFile() && !name.startsWith("."));
  assert.deepEqual(files.filter((name) => !/\.(js|json|br|bin|txt)$/.test(name)), []);
  assert.ok(files.reduce((sum, name) => sum + statSync(`${arcade}/${name}`).size, 0) < 4e6);
  const settings = JSON.parse(readFileSync(`${arcade}/game.json`));
  assert.deepEqual([settings.iOSHighPerformance, settings["iOSHighPerformance+"]], [true, true]);
  const program = new WebAssembly.Module(brotliDecompressSync(readFileSync(`${arcade}/program.wasm.br`)));
  assert.deepEqual([...new Set(WebAssembly.Module.exports(program).map(({ kind }) => kind))].sort(), ["function", "memory", "table"]);
});

test("the arcade opens a level at launch, plays it, remixes and shares it, and opens that on show", async () => {
  const game = await launch({ level: codeOf(firstLevel("rope")) });
  await game.until((state) => state.phase === "received" && state.verified && state.game === "rope");
  await game.wait(30);
  await game.picture("received");
  await game.drag([375, -60]);
  await game.until((state) => state.phase === "playing");
  await game.drag([100, 800], [650, 800]);
  await game.until((state) => state.outcome === "won");
  assert.ok((await game.ask(() => self.loudest)) > 0.01);
  assert.equal(await game.ask(() => self.wrongRate), undefined);

  await game.emit("Hide");
  await game.emit("Show", { query: { level: codeOf(firstLevel("chick")) } });
  await game.until((state) => state.phase === "received" && state.verified && state.game === "chick");
  await game.drag([115, -60]);
  await game.until((state) => state.phase === "editing" && !state.verified);
  await game.drag([698, 1332]); // Find a solution.
  await game.until((state) => state.verified);
  await game.drag([507, 1428]);
  const { state: { link } } = await game.until((state) => state.phase === "sharing");
  await game.drag([597, 1315]);
  await game.wait(5);
  const message = await game.ask(() => self.standIn.calls.find(({ name }) => name === "shareAppMessage"));
  assert.equal(message.query, `level=${link}`);
  const png = Buffer.from(await game.ask((path) => self.standIn.file(path), message.imageUrl));
  writeFileSync("build/wechat/shared.png", png);
  assert.equal(png.readUInt32BE(16) / png.readUInt32BE(20), 5 / 4);

  // Coming back from the chat repeats the last query, which must not open its level again.
  await game.emit("Show", { query: { level: codeOf(firstLevel("chick")) } });
  await game.wait(30);
  await game.until((state) => state.phase === "sharing");

  const friend = await launch();
  await friend.until((state) => state.phase === "home");
  await friend.emit("Show", { query: Object.fromEntries(new URLSearchParams(message.query)) });
  await friend.until((state) => state.phase === "received" && state.verified && state.game === "chick");
  await friend.emit("Show", { query: { level: link.slice(0, -9) } });
  await friend.until((state) => state.problem?.includes("damaged"));
});

test("a large Lua game loads its subpackage, catches its errors, keeps clear of the menu, and takes typing", async () => {
  const folder = "build/wechat/large";
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/filler.bin`, Buffer.alloc(4e6));
  writeFileSync(`${folder}/tumble.json`, JSON.stringify({ format: 1, name: "large", id: "large", include: ["filler.bin"] }));
  writeFileSync(`${folder}/main.lua`, `local game = tumble.game { fit = "expand" }
    game:scene("only", function(scene)
      scene:text_field { at = { 375, 667 }, on_submit = function(text) game.state.typed = text end }
      scene:on_tick(function() game.state.caught, game.state.top = not pcall(error), game.visible.max.y - game.safe_area.max.y end)
    end)`);
  execFileSync("build/test/bin/tumble", ["pack", folder, "--target", "wechat"]);
  const game = await launch({}, `${folder}/dist/wechat`, 80);
  await game.until((state) => state.caught && state.top > 100);
  await game.drag([375, 620]);
  await game.wait(5);
  await game.emit("KeyboardInput", { value: "你好" });
  await game.emit("KeyboardConfirm", { value: "你好" });
  await game.until((state) => state.typed === "你好");
  assert.deepEqual(await game.ask(() => self.standIn.calls.map(({ name }) => name)), ["loadSubpackage", "showShareMenu", "showKeyboard"]);
});

test("a save of over 1 MB is there at the next launch", async () => {
  const folder = "build/wechat/hoard";
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/tumble.json`, JSON.stringify({ format: 1, name: "hoard", id: "hoard" }));
  writeFileSync(`${folder}/main.lua`, `local game = tumble.game {}
    game:scene("only", function()
      game.state.found = utf8.len(game:saved "levels" or "")
      game:save("levels", ("关卡"):rep(300000))
    end)`);
  execFileSync("build/test/bin/tumble", ["pack", folder, "--target", "wechat"]);
  const game = await launch({}, `${folder}/dist/wechat`);
  await game.until((state) => state.found === 0);
  await game.emit("Hide");
  const later = await launch({}, `${folder}/dist/wechat`, 0, await game.ask(() => self.standIn.kept()));
  assert.equal((await later.until(() => true)).state.found, 600000);
});

test("a rewarded ad gives its reward only if it is watched to the end", async () => {
  const folder = "build/wechat/reward";
  cpSync("examples/lua/reward", folder, { recursive: true });
  execFileSync("build/test/bin/tumble", ["pack", folder, "--target", "wechat"]);
  const game = await launch({}, `${folder}/dist/wechat`);
  for (const x of [200, 300, 400]) await game.drag([x, 1000]);
  await game.until((state) => state.balls === 0);
  for (const [count, isEnded] of [[1, false], [2, true]]) {
    await game.drag([375, 80]);
    while ((await game.ask(() => self.standIn.calls.filter(({ name }) => name === "showAd").length)) < count) await game.until(() => true);
    await game.emit("AdClose", { isEnded });
    await game.wait(10);
    assert.equal((await game.until(() => true)).state.balls, isEnded ? 3 : 0);
  }
});
