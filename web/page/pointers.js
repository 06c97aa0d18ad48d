// The mouse is pointer 0, and fingers and pens take the lowest free number from 1.

const mostFingers = 10;
const pixelsPerLine = 30;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("../shared/events.js").Events} events
 * @param {import("./typing.js").Typing} typing
 */
export function listenToPointers(canvas, events, typing) {
  /** @type {(number | null)[]} */
  const fingers = Array(mostFingers).fill(null);

  /**
   * @param {"pointer_down" | "pointer_move" | "pointer_up" | "pointer_cancel"} type
   * @param {PointerEvent} event
   */
  function add(type, event) {
    let id = 0;
    if (event.pointerType !== "mouse") {
      id = 1 + fingers.indexOf(event.pointerId);
      if (id === 0 && type === "pointer_down") id = 1 + fingers.indexOf(null);
      if (id === 0) return;
      fingers[id - 1] = type === "pointer_up" || type === "pointer_cancel" ? null : event.pointerId;
    }
    events.add(type, { id, ...placeOf(event) });
  }

  /** @param {MouseEvent} event */
  function placeOf(event) {
    const box = canvas.getBoundingClientRect();
    const x = (event.clientX - box.left) / Math.max(1, box.width);
    return { x, y: 1 - (event.clientY - box.top) / Math.max(1, box.height) };
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (!typing.active) canvas.focus(); // An iframe gets key events only once it has the focus.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    add("pointer_down", event);
  });
  canvas.addEventListener("pointermove", (event) => add("pointer_move", event));
  canvas.addEventListener("pointerup", (event) => add("pointer_up", event));
  canvas.addEventListener("pointercancel", (event) => add("pointer_cancel", event));
  canvas.addEventListener("wheel", (event) => {
    const pixels = (event.deltaX + event.deltaY) * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : pixelsPerLine);
    if (!event.ctrlKey) events.add("wheel", { ...placeOf(event), value: pixels / Math.max(1, canvas.clientHeight) });
  }, { passive: true });

  // Safari zooms and shows its magnifier in spite of `touch-action`.
  for (const name of ["touchstart", "touchmove", "gesturestart", "contextmenu"]) {
    canvas.addEventListener(name, (event) => event.preventDefault(), { passive: false });
  }
}
