// A plain file host on loopback, and the browser that TUMBLE_BROWSER names: chromium, firefox or webkit. Run the tests from
// the project's root.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, normalize } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
import * as webdriver from "./webdriver.js";

/** Each site is served from a folder of its own, beside the project's test files. */
export const sites = { "tumble-arcade": "build/web/site", determinism: "build/web/determinism", tumble: "build/web/lua" };
export const desktop = { viewport: { width: 1280, height: 720 } };
export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
/** Options for a test that takes too long for every commit. */
export const long = { skip: !process.env.TUMBLE_LONG && "scripts/test long runs it" };
export const engine = process.env.TUMBLE_BROWSER ?? "chromium";
/** Options for a test that needs more of the browser's driver than WebDriver gives. */
export const inChromium = (options = {}) => ({ skip: options.skip || (engine !== "chromium" && "only Chromium can be driven so") });
export const pictures = `build/web/pictures${engine === "chromium" ? "" : `/${engine}`}`;

let browser;
let server;
let open = [];

async function serve(request, response) {
  const path = normalize(decodeURIComponent(new URL(request.url, "http://host").pathname));
  const [, , program, ...rest] = path.split("/");
  const name = rest.join("/").replace(/(^|\/)$/, "$1index.html");
  if (!sites[program]) return response.destroy();
  // No type for wasm, and no other header, as on the plainest host.
  const type = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" }[extname(name)];
  try {
    const body = await readFile(/^(tests|games)\//.test(name) ? name : `${sites[program]}/${name}`);
    const first = type === "text/html" && webdriver.firstScripts;
    response.writeHead(200, type ? { "content-type": type } : {}).end(first ? String(body).replace("<script", () => `<script>${first}</script><script`) : body);
  } catch {
    response.writeHead(404).end();
  }
}

before(async () => {
  server = createServer(serve);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  if (engine !== "chromium") return void (browser = webdriver.launch(engine));
  const executablePath = execFileSync("which", [process.env.CHROMIUM ?? "chromium"]).toString().trim();
  browser = await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", "--disable-quic"] });
});

afterEach(async () => {
  const visits = open;
  open = [];
  for (const { page } of visits) await page.context().close();
  assert.deepEqual(visits.flatMap((visit) => visit.errors), []);
});

after(async () => {
  await browser?.close();
  server?.close();
});

/** Opens a site, or else `link`, in a fresh profile. An error in the console fails the test, unless it is taken. */
export async function visit({ program = "tumble-arcade", path = "", device = desktop, args, hash = "", link, setUp, prepare } = {}) {
  // A service worker would answer before a test's own routes could.
  const context = await browser.newContext({ serviceWorkers: "block", ...device });
  const page = await context.newPage();
  page.setDefaultTimeout(60000);
  const game = {
    page,
    errors: [],
    warnings: [],
    logs: [],
    state: () => page.evaluate(() => tumble.report().state),
    /** Waits until `condition(state, argument)` holds in the page. */
    until: (condition, argument) =>
      page.waitForFunction(`window.tumble && (${condition})(tumble.report().state, ${JSON.stringify(argument)})`),
    async wait(ticks) {
      const end = ticks + (await page.evaluate(() => tumble.report().ticks));
      await page.waitForFunction((tick) => tumble.report().ticks >= tick, end);
    },
    async finished() {
      await page.waitForFunction(() => window.tumble && tumble.status() !== null);
      return page.evaluate(() => tumble.status());
    },
    message: () => page.locator("#message:not(:empty)").textContent(),
    picture: (name) => page.screenshot({ path: `${pictures}/${name}.png` }),
    /** Gives the path of the file that `action` downloads. */
    download: async (action) => (await Promise.all([page.nextDownload?.() ?? page.waitForEvent("download").then((file) => file.path()), action()]))[0],
    clipboard: () => page.clipboard?.() ?? page.evaluate(() => navigator.clipboard.readText()),
  };
  open.push(game);
  page.on("pageerror", (error) => game.errors.push(String(error)));
  page.on("console", (line) => ({ error: game.errors, warning: game.warnings })[line.type()]?.push(line.text()) ?? game.logs.push(line.text()));
  if (setUp) await page.addInitScript(setUp);
  await prepare?.(page);
  const query = args === undefined ? "" : `?args=${encodeURIComponent(args)}`;
  await page.goto(link ?? `http://127.0.0.1:${server.address().port}/some folder/${program}/${path}${query}${hash}`);
  return game;
}

/** Opens a site, and waits until it shows. */
export async function play(options) {
  const game = await visit(options);
  await game.page.locator("#cover").waitFor({ state: "hidden" });
  return game;
}

/** From the home screen, by the mouse. */
export async function enterBreakout(game) {
  await game.page.locator("#cover").waitFor({ state: "hidden" });
  await game.until((state) => state.phase === "home");
  const { width, height } = game.page.viewportSize();
  const { x, y } = width > 1.3 * height ? onPage(game.page, 1255, 710) : onPage(game.page, 555, 420);
  await game.page.mouse.click(x, y);
  await game.until((state) => state.phase === "ready");
  await game.wait(20);
  return game;
}

export const playBreakout = async (options) => enterBreakout(await play(options));

/** Where a point of the 750 x 1334 design is on the page. */
export function onPage(page, x, y) {
  const { width, height } = page.viewportSize();
  const scale = Math.min(width / 750, height / 1334);
  return { x: width / 2 + (x - 375) * scale, y: height / 2 - (y - 667) * scale };
}

/** Real touches, by the browser's own input. */
export async function fingers(page) {
  if (page.touch) return page.touch;
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
}

/** A `setUp` that starts the arcade as it does for a player who has already chosen Bath Time. */
export const withLaterProgram = () => localStorage.setItem("tumble/tumble-arcade/later program", "yes");

/** A `setUp` that stands in for the Gamepad API. The page's `plugIn` adds a pad to its `pads`. */
export function withPads() {
  window.pads = [null, null, null, null];
  navigator.getGamepads = () => window.pads;
  window.plugIn = (index, mapping = "standard") => {
    const effects = [];
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const vibrationActuator = { playEffect: async (...effect) => void effects.push(effect) };
    window.pads[index] = { index, id: `pad ${index}`, mapping, axes: [0, 0, 0, 0], buttons, vibrationActuator, effects };
    dispatchEvent(new Event("gamepadconnected"));
    return window.pads[index];
  };
}
