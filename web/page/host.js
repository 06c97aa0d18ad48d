// Implements everything that the engine needs from a browser. ../imports.js calls this.
import { Glyphs } from "../shared/glyphs.js";
import { Runner } from "../shared/runner.js";
import { Sound } from "../shared/sound.js";
import { keepBookmark, takeBookmark } from "./bookmark.js";
import { hidePause, offerReplay, showError, showGame, showMessage, showNotice, showPause } from "./cover.js";
import { answerBuiltIns, watchTilt } from "./device.js";
import { download, SystemRequests } from "./system_requests.js";
import { Files } from "./files.js";
import { History } from "./history.js";
import { listenToKeys } from "./keys.js";
import { askForLaterProgram } from "./later_program.js";
import { Pads } from "./pads.js";
import { listenToPointers } from "./pointers.js";
import { Saves } from "./saves.js";
import { Screen } from "./screen.js";
import { Typing } from "./typing.js";
import { onGesture } from "./user_gesture.js";

/** How long a run with no window may keep simulating frames before it yields to the page. */
const sliceMilliseconds = 30;
const errorReplay = "error-replay.json";

/**
 * Splits at spaces, except inside quotes.
 * @param {string} line
 */
function splitWords(line) {
  const words = line.replaceAll("\0", "").match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

export class Host extends Runner {
  requests = new SystemRequests(this.events);
  saves = new Saves();
  sound = new Sound(typeof AudioContext === "function" ? (sampleRate) => new AudioContext({ sampleRate }) : null, onGesture);
  tell = showNotice;
  takeBookmark = takeBookmark;
  /** A link is shared without a picture, because many apps drop the link when a file comes with it. */
  sharesPictures = false;

  #screen = new Screen(this.events);
  typing = new Typing(this.#screen.canvas, this.events);
  #pads = new Pads(this.events);
  glyphs = new Glyphs(document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
  #history = new History();
  #shown = false;
  #isRestarting = false;
  #app;
  #address;

  /**
   * @param {import("../shared/shipped.js").Shipped} shipped
   * @param {import("./app.js").App | null} app
   * @param {string} address Where the game is on the web, or an empty string.
   */
  constructor(shipped, app, address) {
    super();
    this.files = new Files(shipped);
    this.#app = app;
    this.#address = address;
    this.preferences = {
      language: navigator.language,
      reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
      hasFullScreen: !app && Boolean(document.fullscreenEnabled),
      isTouchScreen: matchMedia("(pointer: coarse)").matches,
    };
    this.requests.ways.laterProgram = ({ text }) => {
      askForLaterProgram(text);
      this.restart();
    };
    this.requests.ways.rumble = (request) => this.#pads.rumble(request);
    this.requests.ways.watchTilt = () => watchTilt(this.events);
    this.requests.ways.ask = (question) => this.bridge.ask(question);
    answerBuiltIns(this.bridge.host);
    app?.answerBuiltIns(this.bridge.host);
    const line = new URLSearchParams(location.search).get("args");
    this.arguments = line === null ? null : splitWords(line);
  }

  /**
   * Returns the address that opened the game. An iframe's or app's own base address is left out, as others often cannot
   * open it.
   */
  link() {
    if (this.#app) return this.#address + (this.#app.opened.match(/[?#].*/)?.[0] ?? "");
    return parent === window ? location.href : location.search + location.hash;
  }

  forgetLink() {
    this.#history.forgetLink();
  }

  /** Handles the Back button of a browser or phone. If the game has ended, Back simply leaves. */
  pressBack() {
    if (this.status === null) this.events.add("key_down", { text: "back" });
    else this.answerBack(true);
  }

  /** @param {boolean} leaves */
  answerBack(leaves) {
    if (!this.#app) this.#history.answerBack(leaves);
    else if (leaves) this.#app.minimize();
  }

  /**
   * @param {string} text
   * @param {string} restartText
   */
  showPause(text, restartText) {
    showPause(text, restartText, () => this.restart());
  }

  restart() {
    this.#isRestarting = true;
    this.forgetLink();
    location.reload();
  }

  /**
   * @param {string} title
   * @param {boolean} hidden
   */
  open(title, hidden) {
    const context = this.#screen.open();
    if (!context || hidden) return context;
    this.#shown = true;
    document.title = title;
    listenToPointers(this.#screen.canvas, this.events, this.typing);
    listenToKeys(this.events, this.typing);
    this.requests.listen(this.typing);
    this.#watchFocus();
    this.events.onWake = hidePause;
    if (this.#app) this.#app.listen(this);
    else this.#history.listen(() => this.pressBack(), onGesture);
    addEventListener("hashchange", () => this.events.add("link", { text: this.link() }));
    return context;
  }

  measure() {
    const measures = this.#screen.measure();
    this.keepsPicture = !this.#screen.wasCleared;
    return measures;
  }

  poll() {
    this.#screen.poll();
    this.typing.poll();
    return this.#pads.poll();
  }

  /** @type {Runner["startLoop"]} */
  startLoop(loop) {
    super.startLoop(loop);
    this.#publish();
    // A hidden tab gets no frames, but still gets the storage event when another tab saves.
    addEventListener("storage", () => this.status === null && loop.savesChanged());
    // These listeners run after those that give the game its last tick, so the bookmark includes that tick.
    const leave = () => keepBookmark(this.status === null && !this.#isRestarting ? loop.bookmark() : "");
    addEventListener("pagehide", leave);
    document.addEventListener("visibilitychange", () => (document.hidden ? leave() : keepBookmark("")));
    const next = () => {
      const end = performance.now() + sliceMilliseconds;
      do this.runFrame();
      while (!this.#shown && this.status === null && performance.now() < end);
      if (this.status !== null) return;
      if (this.#shown) showGame();
      if (this.#shown) requestAnimationFrame(next);
      else setTimeout(next);
    };
    setTimeout(next);
  }

  /** @param {number} status */
  exit(status) {
    super.exit(status);
    this.sound.setPaused(true);
    this.#publish();
    const replay = this.files.written.get(errorReplay);
    if (replay) offerReplay(JSON.parse(new TextDecoder().decode(replay)).holds, () => download(errorReplay, replay));
    if (this.#isRestarting) return;
    if (status !== 0 && this.#shown) showError(this.lastError, () => this.restart());
    else if (status !== 0) showMessage(this.lastError);
    else if (!this.#shown) showMessage("Finished.");
    else this.#app?.quit();
  }

  #watchFocus() {
    const update = (/** @type {boolean} */ focused) => this.setFocus(focused && !document.hidden);
    addEventListener("focus", () => update(true));
    addEventListener("blur", () => update(false));
    addEventListener("pageshow", () => update(true));
    addEventListener("pagehide", () => update(false));
    document.addEventListener("visibilitychange", () => update(true));
  }

  /** Defines `window.tumble`, for tests and for pages that embed a game. */
  #publish() {
    Object.assign(window, {
      tumble: {
        report: () => JSON.parse(this.report()),
        quit: () => this.events.add("quit"),
        status: () => this.status,
        files: this.files.written,
        host: this.bridge.host,
      },
    });
  }
}
