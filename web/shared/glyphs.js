// Draws the characters that the game's fonts lack, using the system's fonts.

/**
 * Draws a character in the middle of one em.
 * @param {any} context The 2D context of an offscreen canvas, or null.
 * @param {number} character
 * @param {number} em The font size in pixels.
 * @returns {{box: number[], coverage: Uint8Array}} The box is the width, the height, and the offset
 *   from the glyph's origin to the lower left corner, with y up.
 */
export function drawGlyph(context, character, em) {
  if (!context) return { box: [0, 0, 0, 0], coverage: new Uint8Array() };
  const [margin, below] = [Math.ceil(em / 8), Math.ceil(em / 3)];
  const [width, height] = [Math.ceil(em) + 2 * margin, Math.ceil(em) + below];
  // Han characters have other forms in Japanese, which a browser might otherwise choose.
  Object.assign(context.canvas, { width, height, lang: "zh-CN" });
  context.font = `600 ${em}px "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif`;
  context.textAlign = "center";
  context.fillText(String.fromCodePoint(character), margin + em / 2, height - below, em + 2 * margin);
  const { data } = context.getImageData(0, 0, width, height);
  const coverage = new Uint8Array(width * height).map((_, i) => data[4 * i + 3]);
  return { box: [width, height, -margin, -below], coverage };
}
