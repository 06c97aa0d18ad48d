// Runs a web page as a command: page.js SITE WORDS... It prints the CPU seconds of the page's own thread.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import process from "node:process";
import { skipPixels } from "./no_pixels.js";

const { chromium } = createRequire(new URL("../web/", import.meta.url))("playwright-core");
const [site, ...words] = process.argv.slice(2);
const screenshot = words.includes("--screenshot") ? words.splice(-2)[1] : null;
const server = createServer(async ({ url }, response) => {
  const { pathname } = new URL(url, "http://host");
  const body = await readFile(site + pathname).catch(() => "");
  response.writeHead(200, { "content-type": pathname.endsWith(".js") ? "text/javascript" : "text/html" }).end(body);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const browser = await chromium.launch({
  executablePath: execFileSync("which", [process.env.CHROMIUM ?? "chromium"]).toString().trim(),
  args: ["--enable-unsafe-swiftshader"],
});
const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
if (!screenshot) await page.addInitScript(skipPixels);
const session = await page.context().newCDPSession(page);
await session.send("Performance.enable");
await page.goto(`http://127.0.0.1:${server.address().port}/index.html?args=${words.join(" ")}`);
await page.waitForFunction("window.tumble?.status() === 0", null, { polling: 200, timeout: 300000 });
const { metrics } = await session.send("Performance.getMetrics");
console.log(metrics.find(({ name }) => name === "ThreadTime").value);
if (screenshot) await page.screenshot({ path: screenshot });
await browser.close();
server.close();
