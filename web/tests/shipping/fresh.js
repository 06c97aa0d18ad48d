// The game that tests/shipping/fresh_root.sh has packed with only the .deb installed.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import { desktop, onPage, play, sites } from "../browser.js";
import { launch } from "../wechat/launch.js";

const cut = [[60, 1000], [690, 1000]];

test("it is won on the web", async () => {
  sites.fresh = "build/fresh/web";
  const game = await play({ program: "fresh", device: desktop });
  const [from, to] = cut.map((point) => onPage(game.page, ...point));
  await game.page.mouse.move(from.x, from.y);
  await game.page.mouse.down();
  await game.page.mouse.move(to.x, to.y);
  await game.page.mouse.up();
  await game.until((state) => state.fed);
});

test("it is won as a mini game", async () => {
  const game = await launch({}, "build/fresh/wechat");
  await game.drag(...cut);
  await game.until((state) => state.fed);
});

test("it draws in a window, and has one hash, on Linux and under wine", () => {
  const [linux, windows] = [["build/fresh/linux/sweets"], ["wine", "build/fresh/windows/sweets.exe"]].map((command) =>
    JSON.parse(execFileSync("xvfb-run", ["-a", ...command, "--ticks", "60", "--json"], { encoding: "utf8" }).trim().split("\n").at(-1)));
  assert.ok(linux.draw_calls > 0);
  assert.deepEqual(windows, linux);
});

test("it never unloads wine's XInput, whose thread may still be running", () => {
  const { stderr } = spawnSync("xvfb-run", ["-a", "wine", "build/fresh/windows/sweets.exe", "--ticks", "1"],
    { encoding: "utf8", env: { ...process.env, WINEDEBUG: "-all,+loaddll" } });
  assert.deepEqual(stderr.match(/(Loaded|Unloaded)(?=.*xinput1_4)/gi), ["Loaded"]);
});
