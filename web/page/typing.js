// A text field in the game is backed by a real input box, unseen, so that input methods, a phone's
// keyboard and the clipboard all work as they do on any page.
import { element } from "./cover.js";

/** @param {string} text */
const characters = (text) => [...text].length;

export class Typing {
  #input = /** @type {HTMLInputElement} */ (element("#typing"));
  #canvas;
  #events;
  /** @type {[number, number]} The start and length of what is being composed, in UTF-16 units. */
  #composing = [0, 0];
  /** The text and selection that were last sent to the game or set by it. */
  #known = "";

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("../shared/events.js").Events} events
   */
  constructor(canvas, events) {
    this.#canvas = canvas;
    this.#events = events;
    const input = this.#input;
    input.addEventListener("compositionupdate", ({ data }) => {
      // A phone's keyboard may resume composing a word that is already there, which ends at the caret.
      const caret = input.selectionStart ?? 0;
      const resumed = data !== "" && input.value.slice(0, caret).endsWith(data);
      const start = this.#composing[1] > 0 ? this.#composing[0] : caret - (resumed && data.length > 1 ? data.length : 0);
      this.#composing = [start, data.length];
    });
    input.addEventListener("compositionend", () => {
      this.#composing = [0, 0];
      this.poll();
    });
    input.addEventListener("input", () => this.poll());
    // Phones show their keyboard only for a focus that comes during a touch.
    canvas.addEventListener("pointerup", () => this.active && input.focus({ preventScroll: true }));
    canvas.addEventListener("mousedown", (event) => this.active && event.preventDefault());
  }

  get active() {
    return !this.#input.hidden;
  }

  /** Sends the game an edit event if the text, caret or selection has changed. */
  poll() {
    if (!this.active) return;
    const { text, marks } = this.#read();
    if (this.#known === (this.#known = `${marks}:${text}`)) return;
    this.#events.add("edit", { text, marks });
  }

  /**
   * @param {string} text
   * @param {number[]} numbers The caret and the selection's other end, in characters; then the
   *   field's left, top, width and height, as shares of the window.
   */
  start(text, [caret, anchor, ...area]) {
    const input = this.#input;
    const [left, top, width, height] = area.map((share) => `${100 * share}%`);
    Object.assign(input.style, { left, top, width, height });
    const starting = !this.active;
    input.hidden = false;
    if (starting) input.focus({ preventScroll: true });
    const now = this.#read();
    if (now.text === text && now.marks[0] === caret && now.marks[1] === anchor && !starting) return;
    const units = (/** @type {number} */ place) => [...text].slice(0, place).join("").length;
    if (input.value !== text) this.#composing = [0, 0];
    input.value = text;
    const way = caret < anchor ? "backward" : "forward";
    input.setSelectionRange(units(Math.min(caret, anchor)), units(Math.max(caret, anchor)), way);
    this.#known = `${this.#read().marks}:${text}`;
  }

  stop() {
    if (!this.active) return;
    this.#input.hidden = true;
    this.#composing = [0, 0];
    this.#canvas.focus();
  }

  #read() {
    const { value, selectionStart, selectionEnd, selectionDirection } = this.#input;
    const ends = [selectionEnd ?? 0, selectionStart ?? 0];
    if (selectionDirection === "backward") ends.reverse();
    const [from, length] = this.#composing;
    const marks = [...ends, from, from + length].map((at) => characters(value.slice(0, at)));
    return { text: value, marks };
  }
}
