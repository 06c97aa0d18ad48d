// Handles the browser's Back button, and the page's address.
//
// At the player's first press the page adds an entry to the history, so that Back stays on the page
// and the game can answer it. The page then returns to that entry, and does not add another: Chromium
// lets Back skip a page that adds an entry with no press since the last Back.

/** @returns {number | undefined} How many entries of this page lie before the present one. */
const depth = () => history.state?.tumbleDepth;

/** @param {number} tumbleDepth */
const mark = (tumbleDepth) => history.replaceState({ ...history.state, tumbleDepth }, "");

export class History {
  /** The depth of the entry that the game is played at. */
  #top = 0;
  #address = location.href;

  /**
   * @param {() => void} onBack
   * @param {(callback: () => void) => void} onGesture
   */
  listen(onBack, onGesture) {
    this.#top = depth() ?? 0;
    mark(this.#top);
    onGesture(() => {
      if (depth() === 0 && this.#top === 0) history.pushState({ ...history.state, tumbleDepth: (this.#top = 1) }, "");
    });
    addEventListener("popstate", () => {
      const now = depth();
      // An entry with another address is a link, which the game hears of by `hashchange`.
      if (now !== undefined && now < this.#top && location.href === this.#address) return onBack();
      this.#top = now ?? this.#top + 1;
      this.#address = location.href;
      mark(this.#top);
    });
  }

  /** @param {boolean} leaves */
  answerBack(leaves) {
    const now = depth() ?? 0;
    if (leaves) history.go(-(this.#top = now) - 1);
    else if (now < this.#top) history.go(this.#top - now);
  }

  /** Removes a level's link from the fragment and the query of the page's address. */
  forgetLink() {
    const address = new URL(location.href);
    const isLink = (/** @type {string} */ part) => part.includes("Lvl") && !part.startsWith("args=");
    if (isLink(address.hash)) address.hash = "";
    address.search = address.search.slice(1).split("&").filter((part) => !isLink(part)).join("&");
    history.replaceState(history.state, "", address);
    this.#address = location.href;
  }
}
