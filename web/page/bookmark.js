// Keeps a game in progress across a page reload. A bookmark is a replay, kept in the tab's session storage.

const key = `tumble/bookmark${location.pathname}`;

/** A bookmark is good only for the same build of the game at the same address. */
const label = () => `${document.body.dataset.program} ${location.href}\n`;

/** @param {string} replay An empty string makes the next load start afresh. */
export function keepBookmark(replay) {
  try {
    sessionStorage.removeItem(key);
    if (replay) sessionStorage.setItem(key, label() + replay);
  } catch {
    // The storage is full or blocked. The game's saves still say how far the player has come.
  }
}

/** Returns the bookmark and deletes it, so that a game that fails on it starts afresh the next time. */
export function takeBookmark() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const hasReturned = visit?.type === "reload" || visit?.type === "back_forward" || Object(document).wasDiscarded;
  try {
    const kept = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    return hasReturned && kept?.startsWith(label()) ? kept.slice(label().length) : "";
  } catch {
    return "";
  }
}
