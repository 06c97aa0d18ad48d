// The page's own HTML overlays: the loading bar, a message in place of the game, the pause banner and brief
// notices.

const noticeSeconds = 7;

/** @param {string} selector */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  const percent = Math.round(100 * Math.min(1, share));
  element("#bar").setAttribute("aria-valuenow", String(percent));
  element("#bar div").style.width = `${percent}%`;
}

export function showGame() {
  // This is called in every frame, and even setting the same value would make the browser check its styles.
  if (!element("#cover").hidden) element("#cover").hidden = true;
}

/** @param {string} text */
export function showMessage(text) {
  element("#cover").hidden = false;
  element("#bar").hidden = true;
  element("#message").textContent = text;
}

/**
 * @param {string} text
 * @param {() => void} restart
 */
export function showError(text, restart) {
  showMessage(`Something went wrong:\n${text}`);
  hidePause();
  Object.assign(element("#restart"), { hidden: false, onclick: restart });
}

/**
 * @param {string} holds Describes the player's data that the replay contains.
 * @param {() => void} save
 */
export function offerReplay(holds, save) {
  Object.assign(element("#replay"), { hidden: false, onclick: save });
  Object.assign(element("#holds"), { hidden: false, textContent: `The replay holds ${holds}.` });
}

/**
 * Shows the pause banner, which stays until the next press in the game.
 * @param {string} text
 * @param {string} restartText The restart button's label. An empty string hides the button.
 * @param {() => void} restart
 */
export function showPause(text, restartText, restart) {
  element("#pause span").textContent = text;
  Object.assign(element("#pause button"), { hidden: !restartText, textContent: restartText, onclick: restart });
  element("#pause").hidden = false;
}

export function hidePause() {
  element("#pause").hidden = true;
}

/** @param {string} text */
export function showNotice(text) {
  const notice = element("#notice");
  notice.textContent = text.charAt(0).toUpperCase() + text.slice(1);
  notice.hidden = false;
  setTimeout(() => (notice.hidden = true), 1000 * noticeSeconds);
}
