// Converts the engine's mix to a device's sample rate, as one unbroken signal. A device that converted each short buffer by
// itself would click between them.

export class Resampler {
  /** The frames that have been mixed and not yet passed, interleaved. It starts with one of silence, to lead the curve in. */
  #kept = new Float32Array(2);
  /** Where the next output frame lies, in input frames after the second one that is kept. */
  #place = 0;
  #mix;
  #step;

  /**
   * @param {(frames: number) => Float32Array} mix Gives interleaved stereo.
   * @param {number} step The input's rate divided by the output's.
   */
  constructor(mix, step) {
    this.#mix = mix;
    this.#step = step;
  }

  /** @param {Float32Array[]} sides The left and right channels to fill. */
  fill(sides) {
    const end = this.#place + sides[0].length * this.#step;
    const input = new Float32Array(2 * (Math.floor(end) + 4));
    input.set(this.#kept);
    input.set(this.#mix((input.length - this.#kept.length) / 2), this.#kept.length);
    sides.forEach((out, side) => {
      for (let i = 0; i < out.length; i++) {
        // This is a Catmull-Rom curve, between b and c.
        const place = this.#place + i * this.#step;
        const whole = Math.floor(place);
        const t = place - whole;
        const at = 2 * whole + side;
        const a = input[at], b = input[at + 2], c = input[at + 4], d = input[at + 6];
        out[i] = b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
      }
    });
    this.#kept = input.slice(-8);
    this.#place = end % 1;
  }
}
