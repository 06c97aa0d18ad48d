#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <tumble/physics/world.hpp>

#include "core/signal.hpp"
#include "core/slots.hpp"
#include "physics/rolling.hpp"
#include "physics/ropes.hpp"
#include "physics/touches.hpp"
#include "physics/units.hpp"

namespace tumble::physics {

struct Placement {
  b2Vec2 position;
  float angle;
};

struct BodyRecord {
  b2Body* body = nullptr;
  /// Counts up with each body made. Results are put in this order, never that of addresses.
  std::uint64_t serial = 0;
  std::string tag{};
  /// Kept here because sensor fixtures are hidden from Box2D's own contacts.
  Filter filter{};
  /// Whether it can have several Box2D contacts with one other body.
  bool several_parts = false;
  std::uint32_t teleports = 0;
  /// The step after which it was last made, enabled or put somewhere.
  std::int64_t placed = 0;
  /// Where `move_to` has sent a kinematic body.
  std::optional<b2Vec2> target{};
  std::optional<float> target_angle{};
  /// Its own velocity and spin, put aside during such a move.
  Placement own_rate{};
  /// Where it began this substep and each place it rebounded. Kept only if the world has sensors.
  std::vector<Placement> path{};
  /// The same, for ropes. Kept only if one collides.
  b2Transform before{};
  /// How far its velocity was brought forward after the last substep, as it swings on a rope.
  std::optional<b2Vec2> kick{};
  Signal<Body, const Contact&> touched{};
  Signal<Body, const Contact&> separated{};
};

/// What stands behind a `World` and its handles.
struct WorldState : b2DestructionListener {
  static constexpr const char* noun = "world";

  explicit WorldState(const WorldDef& def);
  WorldState(const WorldState&) = delete;
  WorldState& operator=(const WorldState&) = delete;
  ~WorldState() override = default;

  static WorldState& of(const World& world) { return world.state(); }
  static WorldState& of(const Body& body) {
    return owner_of(body.handle_, &WorldState::body_slots, "body");
  }
  static WorldState& of(const Joint& joint) {
    return owner_of(joint.handle_, &WorldState::joint_slots, "joint");
  }
  static WorldState& of(const Rope& rope) {
    return owner_of(rope.handle_, &WorldState::rope_slots, "rope");
  }
  static std::uint32_t index_of(const Rope& rope) { return rope.handle_.index; }
  static BodyRecord& record(const Body& body) { return of(body).bodies[index_of(body)]; }
  static std::uint32_t index_of(const Body& body) { return body.handle_.index; }
  static std::uint32_t index_of(b2Body* body) {
    return static_cast<std::uint32_t>(body->GetUserData().pointer);
  }
  BodyRecord& record(b2Body* body) { return bodies[index_of(body)]; }
  Body handle(std::uint32_t index) const;
  Rope rope_handle(std::uint32_t index) const;
  /// Handles for these indices, oldest first, without repeats.
  std::vector<Body> handles(std::vector<std::uint32_t> indices) const;

  void note_placed(BodyRecord& record) { record.placed = last_placed = steps; }
  Body add_body(const CompoundDef& def);
  void remove_body(std::uint32_t index);
  Joint add_joint(b2JointDef& def);
  void release_joint(b2Joint* joint);
  void step();

  void SayGoodbye(b2Joint* joint) override { release_joint(joint); }
  void SayGoodbye(b2Fixture* /*fixture*/) override {}

  /// Calls `visit(fixture, child)` for each piece of a shape that may reach into `box`.
  template <class Visit>
  void visit_near(const b2AABB& box, Visit visit) const {
    struct Query {
      const b2BroadPhase& tree;
      Visit& visit;
      bool QueryCallback(int32 id) {  // NOLINT(readability-identifier-naming): Box2D calls it.
        const auto* proxy = static_cast<const b2FixtureProxy*>(tree.GetUserData(id));
        visit(*proxy->fixture, proxy->childIndex);
        return true;
      }
    } query{world.GetContactManager().m_broadPhase, visit};
    query.tree.Query(&query, box);
  }

  bool is_abandoned = false;
  std::shared_ptr<WorldState*> link = std::make_shared<WorldState*>(this);
  Units units;
  int velocity_iterations = 0;
  int position_iterations = 0;
  int substeps = 0;
  b2World world;
  /// What a joint to "the world" is tied to.
  b2Body* ground;
  Slots body_slots;
  std::vector<BodyRecord> bodies;
  Slots joint_slots;
  std::vector<b2Joint*> joints;
  Slots rope_slots;
  Ropes ropes{*this};
  Rolling rolling;
  Touches touches{*this};
  /// Fires between moving the bodies and reporting their touches.
  Signal<> moved;
  /// See `intercept_removals`.
  std::function<bool(const Body&)> removes_body;
  std::uint64_t bodies_made = 0;
  std::int64_t steps = 0;
  /// The latest of the bodies' `placed`.
  std::int64_t last_placed = 0;
  bool stepping = false;
  bool warned_of_speed = false;
  bool warned_of_runaway = false;

 private:
  void solve();
  void keep_the_driven_awake();
  void head_for_targets();
  void arrive_at_targets();
  void warn_at_speed_cap();
};

}  // namespace tumble::physics
