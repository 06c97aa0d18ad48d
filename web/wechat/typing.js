// Text input in WeChat. Its keyboard has a text box of its own, and reports only that box's text, with no caret.

export class Typing {
  /** @type {string | null} The keyboard's text, or null while the keyboard is hidden. */
  #text = null;

  /** @param {import("../shared/events.js").Events} events */
  constructor(events) {
    const finish = (/** @type {string} */ key) => {
      if (this.#text === null) return;
      this.#text = null;
      for (const type of /** @type {const} */ (["key_down", "key_up"])) events.add(type, { text: key });
    };
    wx.onKeyboardInput(({ value }) => {
      const end = [...value].length;
      events.add("edit", { text: (this.#text = value), marks: [end, end, 0, 0] });
    });
    wx.onKeyboardConfirm(() => finish("enter"));
    wx.onKeyboardComplete(() => finish("escape"));
  }

  /** @param {string} text */
  start(text) {
    if (this.#text === null)
      wx.showKeyboard({ defaultValue: text, maxLength: 4096, multiple: false, confirmHold: false, confirmType: "done", keyboardType: "text" });
    else if (text !== this.#text) wx.updateKeyboard({ value: text });
    this.#text = text;
  }

  stop() {
    if (this.#text !== null) wx.hideKeyboard();
    this.#text = null;
  }
}
