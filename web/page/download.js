/**
 * A download is aborted after this many milliseconds without data, as a connection can hang without ever
 * failing.
 */
const longestSilence = 30000;

/** Whether an HTTP status means success. An iOS app serves sound files with a status of 0. */
export const isFound = (/** @type {number} */ status) => status === 200 || status === 0;

/**
 * Downloads a file. If the connection breaks or stalls it throws a `TypeError`, as `fetch` does.
 * @param {URL} address
 * @param {(bytes: number) => void} [onPart]
 */
export async function download(address, onPart) {
  const stop = new AbortController();
  const watch = () => setTimeout(() => stop.abort(new TypeError("the connection is silent")), longestSilence);
  let timer = watch();
  try {
    const response = await fetch(address, { signal: stop.signal });
    if (!isFound(response.status)) throw new Error(`HTTP ${response.status}`);
    const reader = response.body?.getReader();
    const parts = [];
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      clearTimeout(timer);
      timer = watch();
      parts.push(part.value);
      onPart?.(part.value.length);
    }
    return new Uint8Array(await new Blob(parts).arrayBuffer());
  } catch (error) {
    throw stop.signal.reason ?? error;
  } finally {
    clearTimeout(timer);
  }
}
