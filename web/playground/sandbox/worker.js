// Runs the engine inside the playground's sandbox, on a thread of its own, so that no game can freeze a page.
// ../../imports.js calls the host here, and cli/player/playground.cpp obeys the commands.
import createProgram from "tumble-player";
import { fitToBrowser } from "../../shared/simd.js";
import { Glyphs } from "../../shared/glyphs.js";
import { Runner } from "../../shared/runner.js";
import { failed, runRequest } from "../../shared/system_request.js";

/** The limit on all of the engine's memory. Scripts have a lower one of their own. */
const mostMemory = 768 * 2 ** 20;
const mostLinesPerFrame = 200;
/** Laying out what is printed must not keep the page busy. */
const printMilliseconds = 100;
const mostPrinted = 20_000;
const defaultProjectFile = new TextEncoder().encode('{"format": 1, "name": "Playground"}');

/** @type {(message: object, transfer?: Transferable[]) => void} */
const send = (message, transfer = []) => postMessage(message, { transfer });
const ignore = () => {};
const refuse = () => failed;

const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  if (this.buffer.byteLength + pages * 2 ** 16 > mostMemory) throw new RangeError("out of memory");
  return grow.call(this, pages);
};

class Editor {
  /** @type {import("../stage.js").Command[]} */
  commands = [];
  /** @type {string[]} */
  #lines = [];
  #printedAt = -Infinity;
  #isRestarted = false;
  state = "";

  /** @param {import("../stage.js").Command} command */
  add(command) {
    // Only the latest edit or seek is worth playing.
    this.commands = this.commands.filter(({ name }) => name !== command.name);
    this.commands.push(command);
  }

  nextCommand() {
    return this.commands.shift();
  }

  /** @param {string} line */
  print(line) {
    if (this.#lines.push(line) > mostLinesPerFrame) this.#lines.shift();
  }

  /** @param {any} news */
  tell(news) {
    if (news.news === "print") return this.print(news.line);
    if (news.news === "restart") return void ([this.#lines, this.#isRestarted] = [[], true]);
    this.state = news.state;
    const isDue = this.#lines.length > 0 && performance.now() > this.#printedAt + printMilliseconds;
    let room = mostPrinted;
    const lines = isDue ? this.#lines.splice(0).reverse().filter((line) => (room -= line.length) >= 0).reverse() : [];
    if (isDue) this.#printedAt = performance.now();
    send({ status: { ...news, lines, isRestarted: this.#isRestarted } });
    this.#isRestarted = false;
  }
}

class SandboxHost extends Runner {
  editor = new Editor();
  /** @type {Map<string, Uint8Array>} */
  project = new Map();
  size = [1, 1];
  pads = 0;
  isAudible = false;
  /** @type {((frames: number) => Float32Array) | null} */
  mix = null;
  #isSoundPaused = false;
  #canvas;

  preferences = { language: navigator.language, reducedMotion: false, hasFullScreen: false, isTouchScreen: false };
  sharesPictures = false;
  glyphs = new Glyphs(new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));
  forgetLink = ignore;
  showPause = ignore;
  answerBack = ignore;
  tell = ignore;
  files = {
    list: () => [...this.project.keys()],
    fetchAhead: () => true,
    keep: ignore,
    read: (/** @type {string} */ path) => {
      const bytes = this.project.get(path) ?? (path === "tumble.json" ? defaultProjectFile : null);
      if (!bytes) throw new Error("the project has no such file");
      return bytes;
    },
  };
  typing = {
    start: (/** @type {string} */ text, /** @type {number[]} */ numbers) => send({ typing: { text, numbers } }),
    stop: () => send({ typing: null }),
  };
  sound = {
    open: (/** @type {number} */ _rate, /** @type {(frames: number) => Float32Array} */ mix) => Boolean((this.mix = mix)),
    isPlaying: () => this.isAudible && !this.#isSoundPaused,
    setPaused: (/** @type {boolean} */ paused) => (this.#isSoundPaused = paused),
  };
  /** @type {import("../../shared/system_request.js").Ways} A stranger's game may reach nothing outside its frame. */
  #ways = {
    share: refuse, copy: refuse, download: refuse, paste: refuse, pickFile: refuse,
    fullScreen: ignore, laterProgram: ignore, rumble: ignore, watchTilt: ignore,
    ask: ({ id, name }) => this.events.add("refusal", { id, text: `the playground has no network and no host, so it cannot answer "${name}"` }),
  };
  requests = {
    run: (/** @type {number} */ kind, /** @type {import("../../shared/system_request.js").SystemRequest} */ request) =>
      runRequest(this.#ways, this.events, kind, request),
  };

  /** @param {OffscreenCanvas} canvas */
  constructor(canvas) {
    super();
    this.#canvas = canvas;
    canvas.addEventListener("webglcontextlost", () => send({ failure: "The browser took the game's graphics away." }));
  }

  open() {
    const context = this.#canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (!context) send({ failure: "The playground needs WebGL 2 in a worker, which this browser lacks or has switched off." });
    return context;
  }

  measure() {
    const [width, height] = this.size;
    // Setting a size clears the canvas, even if it is the same.
    if (this.#canvas.width !== width || this.#canvas.height !== height) Object.assign(this.#canvas, { width, height });
    return [width, height, 0, 0, 0, 0, 1];
  }

  poll() {
    return this.pads;
  }

  /** @type {Runner["startLoop"]} */
  startLoop(loop) {
    super.startLoop(loop);
    const next = () => {
      this.runFrame();
      if (this.editor.state === "stopped") while (this.events.next());
      // Catching up does not wait for the display.
      if (this.editor.state === "catching_up") setTimeout(next);
      else requestAnimationFrame(next);
    };
    setTimeout(next);
  }
}

/** @type {SandboxHost} */
let host;

/** @param {{canvas: OffscreenCanvas, wasmBinary: ArrayBuffer}} parts */
async function start({ canvas, wasmBinary }) {
  host = new SandboxHost(canvas);
  const print = (/** @type {string} */ line) => host.editor.print(line);
  const program = await createProgram({ host, ...fitToBrowser(new Uint8Array(wasmBinary)), locateFile: String, print, printErr: print });
  host.runMain(() => program._main(0, 0));
}

onmessage = ({ data }) => {
  if (data.start) start(data.start).catch((error) => send({ failure: `The game could not start: ${error}` }));
  if (data.files) host.project = data.files;
  if (data.command) host.editor.add(data.command);
  if (data.size) host.size = data.size;
  if (data.event) host.events.add(data.event.type, data.event.fields);
  if ("pads" in data) host.pads = data.pads;
  if (data.asksReport) send({ report: JSON.parse(host.report()) });
  if (data.ping) {
    host.isAudible = data.ping.isAudible;
    send({ pong: true });
  }
  if (data.wantsFrames) {
    const samples = host.mix && host.sound.isPlaying() ? host.mix(data.wantsFrames).slice() : new Float32Array(2 * data.wantsFrames);
    send({ samples }, [samples.buffer]);
  }
};
