// Files are read from beside the page, and written nowhere: a link must not start a download.

/**
 * A link may come from anyone, so it cannot make the page ask another site for anything.
 * @param {string} path
 */
function addressOf(path) {
  if (/^([a-z][a-z\d+.-]*:|[/\\])/i.test(path)) throw new Error("only a relative address is allowed");
  return new URL(path.split(/[/\\]/).map(encodeURIComponent).join("/"), location.href);
}

/** @param {URL} address */
function downloadNow(address) {
  // The engine's call cannot wait, and a request that blocks can only give text.
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`HTTP ${request.status}`);
  const text = request.responseText;
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  // A byte order mark overrides the character set above, and the file arrives as text after all.
  return /[^\0-\x7f\uf780-\uf7ff]/.test(text) ? text : bytes;
}

/** @param {URL} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export class Files {
  /** @type {Map<string, Uint8Array>} What `--record` and `--screenshot` wrote. */
  written = new Map();
  /** @type {Map<string, Uint8Array | Error | null>} Null while it is on its way. */
  #downloads = new Map();

  /**
   * @param {string} path
   * @param {boolean} wait If not, gives null until the file has come.
   */
  read(path, wait) {
    if (wait) return downloadNow(addressOf(path));
    const found = this.#downloads.get(path);
    if (found === undefined) {
      const keep = (/** @type {Uint8Array | Error} */ result) => this.#downloads.set(path, result);
      download(addressOf(path)).then(keep, keep);
      this.#downloads.set(path, null);
    }
    if (found instanceof Error) throw found;
    if (found) this.#downloads.delete(path);
    return found ?? null;
  }
}
