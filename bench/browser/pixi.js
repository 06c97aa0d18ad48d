// The pile in PixiJS, with the build of Rapier that has SIMD, at its default settings.
import Rapier from "@dimforge/rapier2d-simd-compat";
import { Application, Assets, Sprite } from "pixi.js";
import { friction, gravity, image, places, play, radius, walls } from "./pile.js";

const metre = 32;
await Rapier.init();
const app = new Application();
await app.init({ width: 800, height: 600, preference: "webgl", autoStart: false });
document.body.append(app.canvas);
const texture = await Assets.load(image);

const world = new Rapier.World({ x: 0, y: gravity / metre });
for (const [x, y, width, height] of walls)
  world.createCollider(Rapier.ColliderDesc.cuboid(width / 2 / metre, height / 2 / metre).setTranslation(x / metre, y / metre));
const balls = places.map(([x, y]) => {
  const body = world.createRigidBody(Rapier.RigidBodyDesc.dynamic().setTranslation(x / metre, y / metre).setCanSleep(false));
  world.createCollider(Rapier.ColliderDesc.ball(radius / metre).setFriction(friction), body);
  return { body, sprite: app.stage.addChild(new Sprite({ texture, anchor: 0.5, width: 2 * radius, height: 2 * radius })) };
});

await play(() => {
  world.step();
  for (const { body, sprite } of balls) {
    const { x, y } = body.translation();
    sprite.position.set(x * metre, y * metre);
    sprite.rotation = body.rotation();
  }
  app.render();
});
