// Plays the engine's mix as a queue of short buffers. An AudioWorklet could not reach the mixer
// without shared memory, which needs special headers.

const mostQueued = 32;
const framesPerBuffer = 1024;
/**
 * How far ahead sound is queued. This is both the latency and the longest stall that causes no gap.
 */
const leadSeconds = 0.07;

export class Sound {
  /** @type {any} A browser's AudioContext, or WeChat's equivalent. */
  #context = null;
  #makeContext;
  #onGesture;
  /** @type {(frames: number) => Float32Array} */
  #mix = () => new Float32Array();
  #rate = 1;
  #paused = false;
  /** The audio frame at which the queued sound ends. */
  #queuedUntil = 0;
  /** @type {object[]} Recent sources, held because WeChat may garbage-collect one that is still playing. */
  #queued = [];

  /**
   * @param {((rate: number) => object) | null} makeContext
   * @param {(wake: () => void) => void} onGesture
   */
  constructor(makeContext, onGesture) {
    this.#makeContext = makeContext;
    this.#onGesture = onGesture;
  }

  /**
   * @param {number} rate
   * @param {(frames: number) => Float32Array} mix Gives interleaved stereo.
   */
  open(rate, mix) {
    if (!this.#makeContext) return false;
    this.#mix = mix;
    this.#rate = rate;
    // Audio may start, or restart after a phone call or an alarm, only during a user gesture.
    this.#onGesture(() => {
      this.#context ??= this.#makeContext?.(rate);
      this.#resume();
    });
    setInterval(() => this.#fillQueue(), 10);
    return true;
  }

  isPlaying() {
    return !this.#paused && this.#context?.state === "running";
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    if (paused === this.#paused) return;
    this.#paused = paused;
    if (!paused) this.#resume();
  }

  #resume() {
    // If resuming is refused, the next gesture tries again.
    if (this.#context?.state !== "running") this.#context?.resume().catch(() => {});
  }

  #fillQueue() {
    const context = this.#context;
    if (!context || !this.isPlaying()) return;
    const rate = this.#rate;
    const now = Math.ceil(context.currentTime * rate);
    // After a gap, carry on from the present and not from where the queue ran out.
    if (this.#queuedUntil < now) this.#queuedUntil = now + framesPerBuffer;
    for (; this.#queuedUntil < now + leadSeconds * rate; this.#queuedUntil += framesPerBuffer) {
      const samples = this.#mix(framesPerBuffer);
      const buffer = context.createBuffer(2, framesPerBuffer, rate);
      for (const side of [0, 1]) {
        const channel = buffer.getChannelData(side);
        for (let i = 0; i < framesPerBuffer; i++) channel[i] = samples[2 * i + side];
      }
      const source = Object.assign(context.createBufferSource(), { buffer });
      source.connect(context.destination);
      source.start(this.#queuedUntil / rate);
      if (this.#queued.push(source) > mostQueued) this.#queued.shift();
    }
  }
}
