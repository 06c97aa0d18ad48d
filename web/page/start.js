// Downloads the program and starts it.
import { Shipped } from "../shared/shipped.js";
import { fitToBrowser } from "../shared/simd.js";
import { findApp } from "./app.js";
import { showMessage, showProgress } from "./cover.js";
import { download } from "./download.js";
import { restoreFramedSaves } from "./framed_saves.js";
import { Host } from "./host.js";
import { giveUpLaterProgram, takeLaterLink, wantsLaterProgram } from "./later_program.js";

/** The smallest WebAssembly module with a `try`. Browsers without WebAssembly exceptions reject it. */
const exceptionProbe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11];

/** @type {import("../shared/shipped.js").Index & {id: string, address: string, program_bytes: number, later_program_bytes: number, has_host: boolean}} */
const index = JSON.parse(document.body.dataset.index ?? "");
const isLater = index.later_program_bytes > 0 && wantsLaterProgram(index.id);
const [programName, programBytes] = isLater ? ["later-program", index.later_program_bytes] : ["program", index.program_bytes];
const bundleBytes = index.bundle.reduce((sum, [, size]) => sum + size, 0);
/** A deferred file of up to this many bytes is fetched as play begins, so that a sound is ready for its first use. */
const largestEffect = 64 * 1024;
const hostPatienceMilliseconds = 2000;
let downloaded = 0;

/**
 * @param {string} name
 * @param {number} total The true size, from the page. A web server reports only the size of its compressed copy.
 */
async function downloadPart(name, total) {
  const onPart = (/** @type {number} */ count) => showProgress((downloaded += count) / (programBytes + bundleBytes));
  const bytes = await download(new URL(`../${name}`, import.meta.url), onPart);
  if (bytes.length !== total) throw new Error("not the whole file");
  return bytes;
}

async function start() {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(exceptionProbe))) {
    showMessage("This game needs WebAssembly, which this browser lacks, has switched off, or is too old for.");
    return;
  }
  // A blocker of ads may refuse the host script, or leave it hanging. The game then plays without it.
  const script = index.has_host ? import(new URL("../host.js", import.meta.url).href).catch((error) => ({ default: () => Promise.reject(error) })) : null;
  let parts;
  try {
    const glue = new URL(`../${programName}.js`, import.meta.url).href;
    parts = await Promise.all([import(glue), downloadPart(`${programName}.wasm`, programBytes), downloadPart("data.bin", bundleBytes), findApp()]);
  } catch {
    if (isLater) giveUpLaterProgram();
    showMessage("The game could not be downloaded. Check the connection and reload.");
    return;
  }
  const [{ default: createProgram }, wasmBinary, bundle, app] = parts;
  const host = new Host(new Shipped(index, bundle), app, index.address);
  const program = await createProgram({ host, ...fitToBrowser(wasmBinary), printErr: host.printError.bind(host) });
  // If the copy cannot be read, it is not written either, as it may be the only one.
  if (parent !== window && !host.arguments) await restoreFramedSaves().then((copy) => (host.saves.onWrite = copy), () => {});
  await host.files.takeKept().catch(() => {});
  // The window's size at the start picks the art's density, so a collapsed iframe waits until it is shown.
  while (!host.arguments && !(innerWidth && innerHeight)) await new Promise((done) => addEventListener("resize", done, { once: true }));
  const installed = script?.then((module) => void host.bridge.install(() => module.default(host.bridge.host)));
  await Promise.race([installed, new Promise((late) => setTimeout(late, hostPatienceMilliseconds))]);
  host.runMain(() => program._main(0, 0));
  const link = isLater ? takeLaterLink(index.id) : "";
  if (link && !host.arguments) host.events.add("link", { text: link });
  for (const [path, size] of index.later) if (size <= largestEffect) host.files.fetchAhead(path);
  // Some iframes and private windows refuse a service worker. The game then still runs, but not offline.
  if (!app && !host.arguments) void (async () => navigator.serviceWorker.register("worker.js"))().catch(() => {});
}

start().catch((error) => {
  if (isLater) giveUpLaterProgram();
  showMessage(`The game could not start: ${error}`);
  throw error;
});
