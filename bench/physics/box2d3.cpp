// Runs a scene in Box2D 3, with its usual four substeps. Usage: box2d3 < SCENE
#include <box2d/box2d.h>

#include "scene.hpp"

int main() {
  using bench::metre;
  const bench::Scene scene = bench::read_scene();
  b2WorldDef world_def = b2DefaultWorldDef();
  world_def.gravity = {0, scene.gravity / metre};
  world_def.enableSleep = scene.may_sleep;
  const b2WorldId world = b2CreateWorld(&world_def);
  std::vector<b2BodyId> bodies;
  for (const auto& [is_dynamic, x, y, width, height, density, group] : scene.bodies) {
    b2BodyDef def = b2DefaultBodyDef();
    def.type = is_dynamic ? b2_dynamicBody : b2_staticBody;
    def.position = {x / metre, y / metre};
    bodies.push_back(b2CreateBody(world, &def));
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.density = density;
    shape.material.friction = bench::friction;
    shape.filter.groupIndex = group;
    if (height == 0) {
      const b2Circle circle{{0, 0}, width / 2 / metre};
      b2CreateCircleShape(bodies.back(), &shape, &circle);
    } else {
      const b2Polygon box = b2MakeBox(width / 2 / metre, height / 2 / metre);
      b2CreatePolygonShape(bodies.back(), &shape, &box);
    }
  }
  for (const auto& [a, b, x, y] : scene.hinges) {
    b2RevoluteJointDef def = b2DefaultRevoluteJointDef();
    def.bodyIdA = bodies[a];
    def.bodyIdB = bodies[b];
    def.localAnchorA = b2Body_GetLocalPoint(bodies[a], {x / metre, y / metre});
    def.localAnchorB = b2Body_GetLocalPoint(bodies[b], {x / metre, y / metre});
    b2CreateRevoluteJoint(world, &def);
  }
  bench::print_time(scene.ticks, [&] { b2World_Step(world, 1.0F / 60, 4); });
  for (const b2BodyId body : bodies) {
    const auto [at, turn] = b2Body_GetTransform(body);
    bench::print_pose(at.x * metre, at.y * metre, atan2f(turn.s, turn.c));
  }
}
