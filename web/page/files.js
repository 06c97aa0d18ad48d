// The engine's file access in a browser. Files are read from beside the page. Files that command-line
// flags write stay in memory, as opening a link must not start a download.
import { download, isFound } from "./download.js";
import { download as offerDownload } from "./system_requests.js";

/**
 * Returns a file's URL. The path must be relative, so that a stranger's link cannot make the page contact another site.
 * @param {string} path
 */
function addressOf(path) {
  if (/^([a-z][a-z\d+.-]*:|[/\\])/i.test(path)) throw new Error("only a relative address is allowed");
  return new URL(path.split(/[/\\]/).map(encodeURIComponent).join("/"), location.href);
}

const retryMilliseconds = 2000;

/** @param {URL} address */
function downloadNow(address) {
  // The engine's call is synchronous, and a synchronous request can only return text, so the bytes are
  // read as characters.
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (!isFound(request.status)) throw new Error(`HTTP ${request.status}`);
  const text = request.responseText;
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  // A byte order mark overrides the character set above, and the file arrives as text after all.
  return /[^\0-\x7f\uf780-\uf7ff]/.test(text) ? text : bytes;
}

export class Files {
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} What `--record` and `--screenshot` wrote. */
  written = new Map();
  /** @type {Map<string, Uint8Array | Error | null>} The value is null while the download is in progress. */
  #downloads = new Map();
  #shipped;

  /** @param {import("../shared/shipped.js").Shipped} shipped */
  constructor(shipped) {
    this.#shipped = shipped;
  }

  list() {
    return [...this.#shipped.contents.keys()];
  }

  /**
   * Loads the files that the service worker has cached, because a synchronous request would bypass the
   * worker.
   */
  async takeKept() {
    if (!navigator.serviceWorker?.controller) return;
    await Promise.all([...this.#shipped.contents].map(async ([path, bytes]) => {
      const kept = bytes ? null : await caches.match(addressOf(this.#placeOf(path)), { ignoreVary: true });
      if (kept) this.#shipped.contents.set(path, new Uint8Array(await kept.arrayBuffer()));
    }));
  }

  /** @param {string} path */
  #placeOf(path) {
    return this.#shipped.contents.has(path) ? `${document.body.dataset.program}/later/${path}` : path;
  }

  /** @param {string} path */
  fetchAhead(path) {
    if (this.#shipped.contents.get(path)) return true;
    if (!this.#downloads.has(path)) {
      const keep = (/** @type {Uint8Array | Error} */ result) =>
        this.#downloads.has(path) && this.#downloads.set(path, result);
      this.#downloads.set(path, null);
      // A broken connection is a `TypeError`. For the game's own files, retry until the connection is
      // back.
      const fetched = async () => download(addressOf(this.#placeOf(path)));
      const attempt = () => fetched().then(keep, (error) => {
        if (!(error instanceof TypeError) || !this.#shipped.contents.has(path)) keep(error);
        else setTimeout(() => void (this.#downloads.has(path) && attempt()), retryMilliseconds);
      });
      attempt();
    }
    return this.#downloads.get(path) !== null;
  }

  /** @param {string} path */
  read(path) {
    const found = this.#downloads.get(path);
    this.#downloads.delete(path);
    if (found instanceof Error) throw found;
    return found ?? this.#shipped.contents.get(path) ?? downloadNow(addressOf(this.#placeOf(path)));
  }

  /**
   * @param {string} path
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @param {boolean} offer Whether it is also for the player to download.
   */
  keep(path, bytes, offer) {
    this.written.set(path, bytes);
    if (offer) offerDownload(path.slice(path.lastIndexOf("/") + 1), bytes);
  }
}
