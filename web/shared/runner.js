// The base class of the browser and WeChat hosts. It starts the program, runs its frames and notices when it exits.
import { Bridge } from "./bridge.js";
import { Events } from "./events.js";

export class Runner {
  events = new Events();
  bridge = new Bridge(this.events);
  /** @type {number | null} */
  status = null;
  lastError = "";
  /** Whether the canvas goes on showing its picture through a frame that draws nothing. */
  keepsPicture = true;
  report = () => "null";
  /** @type {{frame: () => void, keepStack: () => void} | null} */
  #loop = null;

  /** @param {string} line */
  printError(line) {
    if (line.startsWith("warning:")) return console.warn(line);
    // A traceback arrives line by line after the error message. Keep the message as the last error, and not those
    // lines.
    if (!/^(\t|stack traceback:)/.test(line)) this.lastError = line;
    console.error(line);
  }

  /** @param {() => number} main */
  runMain(main) {
    try {
      this.exit(main());
    } catch (error) {
      // A game that has started leaves `main` by a trap, so as to keep its stack.
      if (!this.#loop) throw error;
      this.#loop.keepStack();
    }
  }

  /** @param {{frame: () => void, savesChanged: () => void, report: () => string, bookmark: () => string, keepStack: () => void}} loop */
  startLoop(loop) {
    this.#loop = loop;
    this.report = loop.report;
  }

  /** @param {number} status */
  exit(status) {
    this.status = status;
  }

  runFrame() {
    if (this.status !== null) return;
    try {
      this.#loop?.frame();
    } catch (error) {
      this.lastError = `The game stopped: ${error}`;
      this.exit(1);
      throw error;
    }
  }

  /** @param {boolean} focused */
  setFocus(focused) {
    this.events.setFocus(focused);
    // A hidden game gets no more frames and may be closed without notice, so run one now to let it save.
    if (!focused) this.runFrame();
  }
}
