// The page as it is in a phone's app: with Capacitor's own bridge script, and a stand-in for Android behind that.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { long, onPage, phone, play } from "./browser.js";

const bridge = readFileSync("web/node_modules/@capacitor/android/capacitor/src/main/assets/native-bridge.js", "utf8");
const [first, second] = JSON.parse(readFileSync("tests/stored/links-1.json")).filter(({ level }) => level.game !== "runner");
const appLink = ({ link }) => `com.example.game://level#${link.split("#").at(-1)}`;

function android(launchUrl, stored) {
  const listeners = {};
  window.Capacitor = { DEBUG: false, isLoggingEnabled: false, Plugins: {} };
  window.calls = [];
  window.emit = (event, data) => window.Capacitor.fromNative({ callbackId: listeners[event], success: true, save: true, data });
  window.androidBridge = {
    postMessage(text) {
      const { callbackId, pluginId, methodName, options } = JSON.parse(text);
      if (methodName === "addListener") {
        listeners[options.eventName] = callbackId;
        if (options.eventName === "appUrlOpen" && launchUrl) setTimeout(() => window.emit("appUrlOpen", { url: launchUrl }));
        return;
      }
      window.calls.push({ call: `${pluginId}.${methodName}`, ...options });
      const data = { keys: { keys: Object.keys(stored) }, get: { value: stored[options.key] }, read: { value: window.copied }, getLaunchUrl: launchUrl ? { url: launchUrl } : undefined, writeFile: { uri: `file:///cache/${options.path}` } }[methodName];
      setTimeout(() => window.Capacitor.fromNative({ callbackId, pluginId, methodName, success: true, data }));
    },
    isEnabled: () => false,
  };
  window.CapacitorCookiesAndroidInterface = window.CapacitorHttpAndroidInterface = { isEnabled: () => false };
}

async function launch(url = "", args, stored = {}) {
  const game = await play({ device: { ...phone, deviceScaleFactor: 1 }, args, setUp: `(${android})(${JSON.stringify(url)}, ${JSON.stringify(stored)});\n${bridge}` });
  const called = (name) => game.page.waitForFunction((name) => window.calls.find(({ call }) => call === name), name).then((found) => found.jsonValue());
  return { ...game, called, emit: (...message) => game.page.evaluate((message) => window.emit(...message), message) };
}

test("an app opens a level's link at launch and on resume", async () => {
  const game = await launch(appLink(first));
  await game.until((state, title) => state.phase === "received" && state.verified && state.title === title, first.level.title);
  await game.emit("pause");
  await game.emit("appUrlOpen", { url: appLink(second) });
  await game.emit("resume");
  await game.until((state, game) => state.verified && state.game === game, second.level.game);
});

test("an app pauses, and its back button goes back until there is nowhere to go", long, async () => {
  const game = await launch("", "breakout");
  await game.page.touchscreen.tap(195, 600);
  await game.until((state) => state.phase === "playing");
  await game.emit("pause");
  await game.emit("resume");
  await game.until((state) => state.phase === "paused");
  await game.page.close();

  const editor = await launch("", "edit");
  await editor.emit("backButton", { canGoBack: false });
  await editor.until((state) => state.phase === "home");
  await editor.wait(30);
  assert.deepEqual(await editor.page.evaluate(() => window.calls.map(({ call }) => call)), ["App.getLaunchUrl", "Preferences.keys"]);
  await editor.emit("backButton", { canGoBack: false });
  await editor.called("App.minimizeApp");
});

test("an app shares a level, and its picture, by the system's sheet", long, async () => {
  const game = await launch("", "edit games/rope/levels/01-snip.json");
  const tap = async (x, y) => {
    await game.wait(30);
    await game.page.touchscreen.tap(...Object.values(onPage(game.page, x, y)));
  };
  await game.until((state) => state.verified);
  await tap(507, 1428);
  await game.until((state) => state.phase === "sharing");
  await tap(597, 1315);
  assert.match((await game.called("Share.share")).text, /^Lvl\w+$/);
  await game.page.evaluate(() => (window.calls = []));
  await tap(597, 1087);
  assert.match((await game.called("Filesystem.writeFile")).data, /^iVBOR/);
  assert.match((await game.called("Share.share")).files[0], /^file:.*\.png$/);
});

test("an app gets its saves back after the system has emptied the page's storage", long, async () => {
  const game = await launch(appLink(first));
  const { key, value } = await game.called("Preferences.set");
  const later = await launch("", undefined, { [key]: value });
  assert.equal(await later.page.evaluate((name) => localStorage.getItem(name), key), value);
});

test("an app vibrates by Capacitor's haptics", long, async () => {
  const game = await launch();
  await game.page.evaluate(async () => {
    const { findApp } = await import(`./${document.body.dataset.program}/page/app.js`);
    const answers = {};
    (await findApp()).answerBuiltIns({ answer: (name, handler) => (answers[name] = handler) });
    await answers.vibrate({ seconds: 0.25 });
  });
  assert.deepEqual(await game.called("Haptics.vibrate"), { call: "Haptics.vibrate", duration: 250 });
});
