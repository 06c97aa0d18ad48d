// The pile in Phaser, with its Matter physics at the default settings.
import Phaser from "phaser";
import { friction, gravity, image, places, play, radius, walls } from "./pile.js";

const tickMilliseconds = 1000 / 60;
const game = new Phaser.Game({
  type: Phaser.WEBGL, width: 800, height: 600, banner: false, audio: { noAudio: true },
  // Matter's gravity is in thousands of pixels a second squared.
  physics: { default: "matter", matter: { gravity: { x: 0, y: gravity / 1000 }, autoUpdate: false } },
  scene: {
    preload() {
      this.load.image("ball", image);
    },
    create() {
      for (const [x, y, width, height] of walls) this.matter.add.rectangle(x, y, width, height, { isStatic: true });
      for (const [x, y] of places)
        this.matter.add.image(x, y, "ball").setDisplaySize(2 * radius, 2 * radius).setCircle(radius, { friction, frictionAir: 0 });
      setTimeout(() => {
        game.loop.stop();
        void play((frame) => {
          this.matter.step(tickMilliseconds);
          game.step(frame * tickMilliseconds, tickMilliseconds);
        });
      });
    },
  },
});
