// Runs a scene in Box2D 2.4, with its usual 8 and 3 iterations. Usage: box2d2 < SCENE
#include <box2d/box2d.h>

#include "scene.hpp"

int main() {
  using bench::metre;
  const bench::Scene scene = bench::read_scene();
  b2World world{{0, scene.gravity / metre}};
  world.SetAllowSleeping(scene.may_sleep);
  std::vector<b2Body*> bodies;
  for (const auto& [is_dynamic, x, y, width, height, density, group] : scene.bodies) {
    b2BodyDef def;
    def.type = is_dynamic ? b2_dynamicBody : b2_staticBody;
    def.position = {x / metre, y / metre};
    bodies.push_back(world.CreateBody(&def));
    b2CircleShape circle;
    circle.m_radius = width / 2 / metre;
    b2PolygonShape box;
    if (height > 0) box.SetAsBox(width / 2 / metre, height / 2 / metre);
    b2FixtureDef fixture;
    fixture.shape = height > 0 ? static_cast<b2Shape*>(&box) : &circle;
    fixture.density = density;
    fixture.friction = bench::friction;
    fixture.filter.groupIndex = static_cast<int16>(group);
    bodies.back()->CreateFixture(&fixture);
  }
  for (const auto& [a, b, x, y] : scene.hinges) {
    b2RevoluteJointDef def;
    def.Initialize(bodies[a], bodies[b], {x / metre, y / metre});
    world.CreateJoint(&def);
  }
  bench::print_time(scene.ticks, [&] { world.Step(1.0F / 60, 8, 3); });
  for (const b2Body* body : bodies)
    bench::print_pose(body->GetPosition().x * metre, body->GetPosition().y * metre,
                      body->GetAngle());
}
