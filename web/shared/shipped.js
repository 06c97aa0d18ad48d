// The files that `tumble pack` gave a game: most in one bundle, and some to be fetched later.

/** @typedef {{bundle: [string, number][], later: [string, number][]}} Index */

export class Shipped {
  /** @type {Map<string, Uint8Array | null>} Contents by path. A file that is fetched later has null. */
  contents = new Map();

  /**
   * @param {Index} index
   * @param {Uint8Array} bundle
   */
  constructor(index, bundle) {
    let start = 0;
    for (const [path, size] of index.bundle) this.contents.set(path, bundle.subarray(start, (start += size)));
    for (const [path] of index.later) this.contents.set(path, null);
  }
}
