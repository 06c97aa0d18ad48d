import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { fingers, inChromium, long, onPage, phone, pictures, play } from "./browser.js";

const device = { ...phone, deviceScaleFactor: 1, permissions: ["clipboard-read", "clipboard-write"] };
const stored = JSON.parse(readFileSync("tests/stored/links-1.json"));

/** Where things are on this phone, in design pixels. */
const places = {
  new: [193, 1316], open: [557, 1316], paste: [375, 676], chooseFile: [375, 560], export: [570, 1078],
  chick: [134, 1320], rope: [375, 1320], breakout: [616, 1320], blank: [99, 1050],
  leave: [51, 1428], share: [507, 1428], play: [672, 1428], solve: [699, 1337],
  ground: [421, 16], spikes: [607, 16], star: [481, 118], eraser: [269, 16], bomb: [587, 16],
  leaveTrial: [57, 1425], leaveBreakout: [265, 1416], copy: [597, 1201], playReceived: [375, -60],
  raceAFriend: [251, 442],
};
const inEditor = (x, y) => [375 + (x - 4.5) * 65.4, 722 + (y - 8) * 65.4];
const inBreakoutEditor = (x, y) => [375 + (x - 6.5) * 51, 722 + (y - 8.5) * 34.7];
const inPlay = (x, y) => [375 + (x - 4.5) * 75, 493 + (y - 8) * 75];

async function onPhone(options) {
  const game = await play({ device, ...options });
  const touch = await fingers(game.page);
  const drag = async (first, ...rest) => {
    await touch("touchStart", onPage(game.page, ...first));
    for (const point of rest) await touch("touchMove", onPage(game.page, ...point));
    await touch("touchEnd");
    await game.wait(25);
  };
  const tap = async (...names) => {
    for (const name of names) await drag(places[name]);
  };
  return { ...game, drag, tap };
}

/** Copies the link that is showing, checks it natively, and opens it in a clean profile. */
async function send(from, name) {
  await from.until((state) => state.phase === "sharing");
  await from.tap("copy");
  await from.picture(`${name}-share`);
  const link = await from.clipboard();
  assert.match(link, /^http:\/\/127\.0\.0\.1:\d+\/some%20folder\/tumble-arcade\/#[0-9A-Za-z]+$/);
  assert.match(execFileSync("build/test/bin/tumble-arcade", ["verify", link]).toString(), /: verified/);
  const scanned = execFileSync("zbarimg", ["-q", "--raw", `${pictures}/${name}-share.png`], { stdio: "pipe" });
  assert.equal(scanned.toString().trim(), link);
  // For the same check under wine.
  mkdirSync("build/web/links", { recursive: true });
  writeFileSync(`build/web/links/${name}.txt`, link);
  await from.page.close();

  const to = await onPhone({ link });
  await to.until((state) => state.phase === "received" && state.verified);
  await to.wait(25);
  await to.picture(`${name}-received`);
  await to.tap("playReceived");
  return to;
}

async function winAndShare(maker, name, gesture) {
  await maker.picture(`${name}-editor`);
  await maker.tap("play");
  await maker.drag(...gesture);
  await maker.until((state) => state.phase === "won");
  await maker.tap("leaveTrial");
  await maker.until((state) => state.phase === "editing" && state.verified);
  await maker.tap("share");
  const friend = await send(maker, name);
  await friend.drag(...gesture);
  await friend.until((state) => state.outcome === "won");
  return friend;
}

test("a phone builds a chick level, wins it and shares it; another sees it verified and wins it", long, async () => {
  const maker = await onPhone({ args: "edit" });
  await maker.tap("new", "chick", "blank", "ground");
  for (const x of [3, 5]) await maker.drag(inEditor(x, 3), inEditor(x, 4));
  await maker.drag(places.spikes, inEditor(7, 6), inEditor(8, 3));
  assert.equal((await maker.state()).pieces, 6);
  const lid = [[2.2, 3], [2.2, 4], [2.2, 4.9], [4, 4.9], [5.8, 4.9], [5.8, 4], [5.8, 3]];
  const friend = await winAndShare(maker, "chick", lid.map((cell) => inPlay(...cell)));

  await friend.page.reload();
  await friend.until((state) => state.outcome === "won");
});

test("likewise a rope level", long, async () => {
  const maker = await onPhone({ args: "edit rope" });
  await maker.tap("star");
  await maker.drag(inEditor(4, 7));
  const friend = await winAndShare(maker, "rope", [inPlay(2, 12.5), inPlay(3, 12.5), inPlay(7, 12.5)]);
  assert.equal((await friend.state()).score, 1);
});

test("likewise a Breakout level, which the bot proves", long, async () => {
  const maker = await onPhone({ args: "edit breakout" });
  await maker.tap("eraser");
  await maker.drag(inBreakoutEditor(3, 12), inBreakoutEditor(10, 12));
  await maker.tap("bomb");
  await maker.drag(inBreakoutEditor(0, 0), inBreakoutEditor(13, 0));
  await maker.tap("play");
  await maker.drag([375, 100]);
  await maker.until((state) => state.outcome === "won");
  await maker.tap("leaveBreakout");
  await maker.until((state) => state.phase === "editing" && state.verified);
  await maker.tap("share");
  const friend = await send(maker, "breakout");
  await friend.drag([375, 100]);
  await friend.until((state) => state.outcome === "won");
});

test("likewise a run, whose course and ghost arrive", long, async () => {
  const maker = await onPhone({ args: "runner --seed 3" });
  await maker.until((state) => state.phase === "lost");
  const { course } = await maker.state();
  await maker.wait(100);
  await maker.tap("raceAFriend");
  const friend = await send(maker, "runner");
  await friend.picture("runner-race");
  await friend.until((state) => state.outcome === "won");
  assert.equal((await friend.state()).course, course);
});

test("the solver works in slices, between which frames go on", long, async () => {
  const maker = await onPhone({ args: "edit chick" });
  await Promise.all([maker.until((state) => state.searching), maker.tap("solve")]);
  await maker.until((state) => state.verified);
});

test("a link opens as a query, by a change of address and by paste, and a file comes and goes", inChromium(long), async () => {
  const code = (index) => stored[index].link.split("#")[1];
  const opens = (index) => game.until((state, title) => state.title === title && state.verified, stored[index].level.title);
  const game = await onPhone({ hash: `?utm_source=x&level=${code(0)}&y=1` });
  await opens(0);
  await game.page.evaluate((hash) => (location.hash = hash), `${code(2)}).`);
  await opens(2);
  await game.page.evaluate((text) => navigator.clipboard.writeText(text), `Try\n${code(3)}`);
  await game.page.keyboard.press("Control+v");
  await opens(3);

  await game.page.keyboard.press("Escape");
  await game.until((state) => state.kept === 3);
  await game.wait(25);
  await game.picture("my-levels");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.tap("export")]);
  assert.equal(download.suggestedFilename(), "level-Window-Box.json");
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.tap("open", "chooseFile")]);
  await chooser.setFiles(await download.path());
  await game.until((state) => state.phase === "editing" && state.title === "Window Box");

  await game.page.evaluate((text) => navigator.clipboard.writeText(text), stored[1].link);
  await game.wait(25);
  await game.tap("leave", "open", "paste");
  await opens(1);
});

test("a page in a frame shares the bare code", inChromium(long), async () => {
  const code = JSON.parse(readFileSync("tests/determinism/links.json"))["tests/stored/level-1-rope.json"];
  const game = await play({ device });
  await game.page.evaluate((hash) => {
    tumble.quit();
    const frame = Object.assign(document.createElement("iframe"), { src: `index.html#${hash}` });
    frame.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0";
    document.body.append(frame);
  }, code);
  const until = (phase) =>
    game.page.waitForFunction((wanted) => frames[0].tumble?.report().state.phase === wanted, phase);
  await until("received");
  const { x, y } = onPage(game.page, 635, -60);
  await game.page.touchscreen.tap(x, y);
  await until("sharing");
  assert.equal(await game.page.evaluate(() => frames[0].tumble.report().state.link), code);
});
