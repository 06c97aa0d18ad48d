import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { phone, play } from "./browser.js";

const samples = JSON.parse(readFileSync("tests/text/samples.json"));
const row = 70;

/** The width of one row's ink, and a blurred picture of it at a fixed size. */
function inkOf(name, i) {
  const data = execFileSync("convert", [`build/web/pictures/${name}.png`, "-alpha", "off", "-crop", `1600x${2 * row}+0+${2 * row * i}`,
    "+repage", "-fuzz", "10%", "-trim", "-print", "%w\n", "-resize", "240x20!", "-blur", "0x0.7", "-depth", "8", "rgb:-"]);
  return { width: parseInt(data), pixels: data.subarray(data.indexOf("\n") + 1) };
}

test("a label in each script looks as the browser's own text does", async () => {
  const game = await play({ program: "determinism", args: "text", device: { viewport: { width: 800, height: 800 }, deviceScaleFactor: 2 } });
  await game.wait(2);
  await game.picture("text");
  await game.page.evaluate(([samples, row]) => {
    const sheet = document.body.appendChild(document.createElement("div"));
    sheet.style.cssText = "position: fixed; inset: 0; background: #fff; color: #000; text-align: center";
    for (const { text, font, name } of samples) {
      const line = Object.assign(sheet.appendChild(document.createElement("div")), { textContent: text, dir: "auto" });
      // The bundled font's π is left out of Greek words.
      const families = `${name === "greek" ? "" : "Quicksand,"} ${font.includes("CJK") ? `"${font}",` : ""} sans-serif`;
      line.style.cssText = `font: 700 40px/${row}px ${families}; height: ${row}px; text-spacing-trim: space-all`;
    }
  }, [samples, row]);
  await game.picture("text-by-browser");
  samples.forEach(({ name }, i) => {
    const [ours, theirs] = [inkOf("text", i), inkOf("text-by-browser", i)];
    const unlike = ours.pixels.filter((value, at) => Math.abs(value - theirs.pixels[at]) > 50).length / ours.pixels.length;
    assert.ok(unlike < 0.01 && Math.abs(ours.width / theirs.width - 1) < 0.12, `${name}: ${unlike}, ${ours.width}, ${theirs.width}`);
  });
});

test("an emoji in a level's title has its own colours", async () => {
  const level = { ...JSON.parse(readFileSync("games/rope/levels/01-snip.json")), title: "🍀🍀🍀" };
  writeFileSync("build/web/emoji.json", JSON.stringify(level));
  const link = execFileSync("build/test/bin/tumble-arcade", ["share", "build/web/emoji.json"], { encoding: "utf8" }).trim();
  const game = await play({ device: phone, hash: `#${link.split("#").at(-1)}` });
  await game.until((state) => state.phase === "received");
  await game.wait(30);
  await game.picture("emoji-title");
  const greenShare = execFileSync("convert", ["build/web/pictures/emoji-title.png", "-crop", "240x100+270+8", "-fx", "g > r + 0.1 && g > b + 0.2", "-format", "%[fx:mean]", "info:"]);
  assert.ok(Number(greenShare) > 0.1, String(greenShare));
});
