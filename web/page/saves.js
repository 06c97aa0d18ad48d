// Keeps saves in the browser's local storage. The messages of the errors thrown here are shown to
// the player.

export class Saves {
  /** @type {(key: string, text: string) => void} */
  onWrite = () => {};
  #askedToPersist = false;

  /** @param {string} key */
  read(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      throw new Error("this browser's storage is blocked");
    }
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  write(key, text) {
    try {
      localStorage.setItem(key, text);
    } catch {
      throw new Error("this browser's storage is full or blocked");
    }
    this.onWrite(key, text);
    // Ask for persistent storage only once there is something to keep, since Firefox prompts the
    // player.
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#askedToPersist = true;
  }
}
