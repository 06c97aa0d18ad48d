// Polls all connected gamepads, and reports them to the engine as one.

/** The index of each button in the Gamepad API's standard mapping. */
const buttons = Object.entries({
  pad_a: 0, pad_b: 1, pad_x: 2, pad_y: 3, pad_left_shoulder: 4, pad_right_shoulder: 5,
  pad_back: 8, pad_start: 9, pad_up: 12, pad_down: 13, pad_left: 14, pad_right: 15,
});

/** @type {((pad: Gamepad) => number)[]} Reads each axis, in the order of `tumble::Axis`. */
const axes = [
  (pad) => pad.axes[0], (pad) => -pad.axes[1], (pad) => pad.axes[2], (pad) => -pad.axes[3],
  (pad) => pad.buttons[6]?.value, (pad) => pad.buttons[7]?.value,
];

export class Pads {
  #events;
  #connected = false;
  #held = buttons.map(() => false);
  #tilts = axes.map(() => 0);

  /** @param {import("../shared/events.js").Events} events */
  constructor(events) {
    this.#events = events;
    // Poll only after a gamepad has connected, as `getGamepads` throws in an iframe that is not
    // allowed gamepads.
    addEventListener("gamepadconnected", () => (this.#connected = true));
  }

  poll() {
    if (!this.#connected) return;
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    buttons.forEach(([text, number], i) => {
      const held = pads.some((pad) => pad.buttons[number]?.pressed);
      if (held !== this.#held[i]) this.#events.add(held ? "key_down" : "key_up", { text });
      this.#held[i] = held;
    });
    axes.forEach((read, id) => {
      const value = pads.map(read).reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a), 0);
      if (value !== this.#tilts[id]) this.#events.add("axis", { id, value });
      this.#tilts[id] = value;
    });
  }
}
