// Downloads the program and starts it.
import { showMessage, showProgress } from "./cover.js";
import { Host } from "./host.js";

/** The smallest module with a `try`, which older engines reject. */
const exceptionProbe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11];

/** @param {URL} address */
async function download(address) {
  // The length that a host reports is that of its compressed copy, so the page has the true one.
  const total = Number(document.body.dataset.bytes);
  const bytes = new Uint8Array(total);
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const reader = response.body.getReader();
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, received);
    received += part.value.length;
    showProgress(received / total);
  }
  if (received < total) throw new Error("cut short");
  return bytes;
}

async function start() {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(exceptionProbe))) {
    showMessage("This game needs WebAssembly, which this browser lacks, has switched off, or is too old for.");
    return;
  }
  let parts;
  try {
    const glue = new URL("program.js", import.meta.url).href;
    parts = await Promise.all([import(glue), download(new URL("program.wasm", import.meta.url))]);
  } catch {
    showMessage("The game could not be downloaded. Check the connection and reload.");
    return;
  }
  const [{ default: createProgram }, wasmBinary] = parts;
  const host = new Host();
  const program = await createProgram({ host, wasmBinary, printErr: host.printError.bind(host) });
  host.runMain(() => program._main(0, 0));
}

start().catch((error) => {
  showMessage(`The game could not start: ${error}`);
  throw error;
});
