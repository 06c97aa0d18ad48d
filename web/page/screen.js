// Manages the canvas: its WebGL context, and its size in device pixels.
import { element } from "./cover.js";

/** The limit on the device pixel ratio. More pixels would cost battery and look no better. */
const highestPixelRatio = 3;

export class Screen {
  canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  #safe = getComputedStyle(element("#safe"));
  /** @type {WebGL2RenderingContext | null} */
  #context = null;
  #isLost = false;
  /** Whether the last `measure` cleared the canvas. */
  wasCleared = false;
  #events;

  /** @param {import("../shared/events.js").Events} events */
  constructor(events) {
    this.#events = events;
    this.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Without this, the browser never restores the context.
      this.poll();
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.#isLost = false;
      this.#prepare();
      events.setContextLost(false);
    });
  }

  open() {
    this.#context = this.canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    this.#prepare();
    return this.#context;
  }

  /**
   * Checks for a lost context. The loss happens before its event arrives, and some calls would throw
   * meanwhile.
   */
  poll() {
    if (this.#isLost || !this.#context?.isContextLost()) return;
    this.#isLost = true;
    this.#events.setContextLost(true);
  }

  /** Selects the first provoking vertex. The extension exists only where flat shading is slow without it. */
  #prepare() {
    const vertex = this.#context?.getExtension("WEBGL_provoking_vertex");
    vertex?.provokingVertexWEBGL(vertex.FIRST_VERTEX_CONVENTION_WEBGL);
  }

  /**
   * Fits the canvas to the page. Returns its width and height, then the left, bottom, right and top safe-area
   * margins, and then the pixels to a CSS pixel.
   */
  measure() {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    const ratio = Math.min(devicePixelRatio, highestPixelRatio);
    const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side * ratio)));
    // Setting a size clears the canvas, even if it is the same.
    this.wasCleared = canvas.width !== width || canvas.height !== height;
    if (this.wasCleared) Object.assign(canvas, { width, height });
    // A GPU may give a smaller buffer than was asked for, and reports a size of 0 while its context is lost.
    const granted = [this.#context?.drawingBufferWidth || width, this.#context?.drawingBufferHeight || height];
    const { paddingLeft, paddingBottom, paddingRight, paddingTop } = this.#safe;
    const margins = [paddingLeft, paddingBottom, paddingRight, paddingTop];
    const perPoint = (ratio * granted[0]) / width;
    return [...granted, ...margins.map((margin) => parseFloat(margin) * perPoint), perPoint];
  }
}
