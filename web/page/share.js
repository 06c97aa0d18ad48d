// The share sheet where there is one, or else the clipboard.

/** In the order of `tumble::Shared`. */
const [sent, copied, cancelled, failed] = [0, 1, 2, 3];

/**
 * For a page that is not secure, and so has no `navigator.clipboard`.
 * @param {string} text
 */
function copyBySelecting(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.style.cssText = "position: fixed; opacity: 0";
  document.body.append(field);
  field.select();
  const done = document.execCommand("copy");
  field.remove();
  return done;
}

/** @param {string} text */
export async function shareOrCopy(text) {
  try {
    await navigator.share(/^https?:\/\/\S+$/.test(text) ? { url: text } : { text });
    return sent;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return cancelled;
  }
  try {
    await navigator.clipboard.writeText(text);
    return copied;
  } catch {
    return copyBySelecting(text) ? copied : failed;
  }
}
