// Runs a scene in a peer's wasm build, as scene.hpp does. Usage: peers.mjs PACKAGES box2d3|rapier < SCENE
import process from "node:process";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [packages, peer] = process.argv.slice(2);
const metre = 32;
const friction = 0.6;
const [[gravity, ticks, maySleep, count], ...lines] = (await text(process.stdin)).trim().split("\n")
  .map((line) => line.split(" ").map(Number));
const bodies = lines.slice(0, count).map(([isDynamic, x, y, width, height, density, group]) =>
  ({ isDynamic, x: x / metre, y: y / metre, across: width / 2 / metre, up: height / 2 / metre, density, group }));
const hinges = lines.slice(count).map(([a, b, x, y]) =>
  [a, b].map((index) => ({ index, x: x / metre - bodies[index].x, y: y / metre - bodies[index].y })));

/** @typedef {{step: () => void, poses: () => number[][]}} Contender A pose is x and y in metres, and radians. */

/** @param {string} path */
const load = async (path) => (await import(pathToFileURL(`${packages}/node_modules/${path}`).href)).default;

/** @returns {Promise<Contender>} */
async function box2d3() {
  const b2 = await (await load("box2d3-wasm/build/dist/es/entry.mjs"))();
  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity = new b2.b2Vec2(0, gravity / metre);
  worldDef.enableSleep = Boolean(maySleep);
  const world = b2.b2CreateWorld(worldDef);
  const made = bodies.map(({ isDynamic, x, y, across, up, density, group }) => {
    const def = b2.b2DefaultBodyDef();
    if (isDynamic) def.type = b2.b2BodyType.b2_dynamicBody;
    def.position = new b2.b2Vec2(x, y);
    const body = b2.b2CreateBody(world, def);
    const shape = b2.b2DefaultShapeDef();
    shape.density = density;
    shape.material.friction = friction;
    shape.filter.groupIndex = group;
    if (up) b2.b2CreatePolygonShape(body, shape, b2.b2MakeBox(across, up));
    else b2.b2CreateCircleShape(body, shape, Object.assign(new b2.b2Circle(), { center: new b2.b2Vec2(0, 0), radius: across }));
    return body;
  });
  for (const [a, b] of hinges) {
    const def = b2.b2DefaultRevoluteJointDef();
    def.base.bodyIdA = made[a.index];
    def.base.bodyIdB = made[b.index];
    def.base.localFrameA.p = new b2.b2Vec2(a.x, a.y);
    def.base.localFrameB.p = new b2.b2Vec2(b.x, b.y);
    b2.b2CreateRevoluteJoint(world, def);
  }
  return {
    step: () => b2.b2World_Step(world, 1 / 60, 4),
    poses: () => made.map((body) => b2.b2Body_GetTransform(body)).map(({ p, q }) => [p.x, p.y, Math.atan2(q.s, q.c)]),
  };
}

/** @returns {Promise<Contender>} */
async function rapier() {
  const { init, World, RigidBodyDesc, ColliderDesc, JointData } = await load("@dimforge/rapier2d-compat/dist/rapier.mjs");
  await init();
  const world = new World({ x: 0, y: gravity / metre });
  const made = bodies.map(({ isDynamic, x, y, across, up, density, group }) => {
    const kind = isDynamic ? RigidBodyDesc.dynamic() : RigidBodyDesc.fixed();
    const body = world.createRigidBody(kind.setTranslation(x, y).setCanSleep(Boolean(maySleep)));
    const shape = up ? ColliderDesc.cuboid(across, up) : ColliderDesc.ball(across);
    // A negative group is in the second of Rapier's groups, and meets only the first.
    world.createCollider(shape.setDensity(density).setFriction(friction).setCollisionGroups(group < 0 ? 0x20001 : 0x10003), body);
    return body;
  });
  for (const [a, b] of hinges) world.createImpulseJoint(JointData.revolute(a, b), made[a.index], made[b.index], true);
  return {
    step: () => world.step(),
    poses: () => made.map((body) => [body.translation().x, body.translation().y, body.rotation()]),
  };
}

const { step, poses } = await { box2d3, rapier }[peer]();
const start = performance.now();
for (let tick = 0; tick < ticks; ++tick) step();
console.log((performance.now() - start) / ticks);
console.log(poses().map(([x, y, angle]) => `${x * metre} ${y * metre} ${angle}`).join("\n"));
