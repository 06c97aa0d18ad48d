// The `circles` scene of tumble/scenes.cpp, for the peers in a browser, with y down.
const [, count, , frames] = (new URLSearchParams(location.search).get("args") ?? "").split(" ").map(Number);
const columns = count / 25;
const width = columns * 10;

export const [radius, gravity, friction] = [4.5, 320, 0.2];
export const image = "sprite.png";
/** The middle and the size of each wall. */
export const walls = [[width / 2, 610, width + 40, 20], [-10, 300, 20, 600], [width + 10, 300, 20, 600]];
export const places = Array.from({ length: count }, (_, i) => {
  const row = Math.floor(i / columns);
  return [4.5 + (i % columns) * 10 + (row % 2), 595 - row * 9];
});

/**
 * Plays the frames that were asked for, one for each of the display's, and then says so as Tumble's page does.
 * @param {(frame: number) => void} step
 */
export async function play(step) {
  for (let frame = 1; frame <= frames; frame++) {
    await new Promise(requestAnimationFrame);
    step(frame);
  }
  Object.assign(window, { tumble: { status: () => 0 } });
}
