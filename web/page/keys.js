// Keys, by the names of `tumble::Key`. The engine ignores a name that it does not know.

/** @type {Record<string, string>} */
const renamed = { delete: "del", meta: "command", equal: "equals", subtract: "minus",
  bracket_left: "left_bracket", bracket_right: "right_bracket" };

/** @param {string} code A `KeyboardEvent.code`. */
function nameOf(code) {
  const name = code
    .replace(/^(Key|Arrow|Numpad)/, "")
    .replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, "$1")
    .replace(/(?<lower>[a-z])(?<upper>[A-Z])/, "$<lower>_$<upper>")
    .toLowerCase();
  return renamed[name] ?? name;
}

/** @param {import("./events.js").Events} events */
export function listenToKeys(events) {
  addEventListener("keydown", (event) => {
    // The browser keeps its shortcuts, function keys and Tab; the rest must not scroll or search.
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!shortcut && !/^(F\d+|Tab)$/.test(event.code)) event.preventDefault();
    if (!event.repeat) events.add("key_down", { text: nameOf(event.code) });
  });
  addEventListener("keyup", (event) => events.add("key_up", { text: nameOf(event.code) }));
}
