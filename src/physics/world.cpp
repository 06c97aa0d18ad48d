#include <tumble/core/hasher.hpp>
#include <tumble/physics/world.hpp>

#include "physics/dynamics/editing.hpp"
#include "physics/world_state.hpp"

namespace tumble::physics {
namespace {

template <class Def>
CompoundDef single_part(const Def& def, float rotation, decltype(Part::shape) shape) {
  return {def.at, {Part{std::move(shape)}}, rotation, def.body, def.tag, def.velocity, def.spin};
}

/// Wraps a callback to run only if both bodies are alive. An earlier callback for the same event
/// may have removed either.
World::PairCallback while_both_alive(World::PairCallback callback) {
  if (!callback) return {};
  return [callback = std::move(callback)](const Body& a, const Body& b, const Contact& contact) {
    if (a.alive() && b.alive()) callback(a, b, contact);
  };
}

int checked_count(std::string_view field, int count, float most) {
  check::within(field, static_cast<float>(count), 1, most);
  return count;
}

}  // namespace

World::World(const WorldDef& def) : state_(std::make_shared<WorldState>(def)) {
  set_iterations(def.velocity_iterations, def.position_iterations);
  set_substeps(def.substeps);
}

World::World(World&&) noexcept = default;

World& World::operator=(World&& other) noexcept {
  World old{std::move(other)};
  state_.swap(old.state_);
  return *this;
}

World::~World() {
  if (state_) *state_->link = nullptr;
}

WorldState& World::state() const {
  if (!state_) throw Error("this world was moved elsewhere");
  return *state_;
}

Body World::circle(const CircleDef& def) {
  return compound(single_part(def, 0, Circle{.radius = def.radius}));
}
Body World::rect(const RectDef& def) {
  return compound(single_part(def, def.rotation, Box{.size = def.size}));
}
Body World::polygon(const PolygonDef& def) {
  return compound(single_part(def, def.rotation, Polygon{def.points}));
}
Body World::chain(const ChainDef& def) {
  return compound(single_part(def, def.rotation, Chain{def.points, def.closed}));
}
Body World::compound(const CompoundDef& def) { return state().add_body(def); }

void World::step() {
  if (state().stepping) throw Error("a world cannot be stepped from one of its own callbacks");
  // This guard keeps the state alive, as a callback may destroy the world.
  struct Stepping {
    std::shared_ptr<WorldState> state;
    ~Stepping() { state->stepping = false; }
  } const held{state_};
  held.state->stepping = true;
  held.state->step();
}

World World::copy() const {
  World twin;
  twin.state().copy_from(state());
  return twin;
}

Body World::counterpart(const Body& body) const {
  return state().counterpart(body, state().body_slots);
}
Joint World::counterpart(const Joint& joint) const {
  return state().counterpart(joint, state().joint_slots);
}
Rope World::counterpart(const Rope& rope) const {
  return state().counterpart(rope, state().rope_slots);
}

Vec2 World::gravity() const { return state().core.gravity; }

void World::set_gravity(Vec2 gravity) {
  State& core = state().core;
  if (check::finite("gravity", gravity) == core.gravity) return;
  core.gravity = gravity;
  for (Id id = 0; id < core.bodies.size(); ++id) wake_body(core, id);
  state().ropes.wake_cords();
}

void World::set_iterations(int velocity, int position) {
  state().velocity_iterations = checked_count("velocity_iterations", velocity, 1000);
  state().position_iterations = checked_count("position_iterations", position, 1000);
}

void World::set_substeps(int substeps) {
  state().substeps = checked_count("substeps", substeps, 64);
}

Connection World::on_touch(PairCallback callback) {
  state().core.reports_touches = true;
  return state().began.connect(while_both_alive(std::move(callback)));
}

Connection World::on_separate(PairCallback callback) {
  state().core.reports_touches = true;
  return state().ended.connect(while_both_alive(std::move(callback)));
}

// `State::ground` is not counted.
std::size_t World::body_count() const { return state().body_slots.in_use() - 1; }

std::uint64_t World::hash() const {
  Hasher hasher;
  for (Id id = State::ground + 1; id < state().bodies.size(); ++id) {
    if (!state().body_slots.used(id)) continue;
    const RigidBody& body = state().core.bodies[id];
    hasher.word(state().bodies[id].serial * 4 + (body.enabled ? 2 : 0) + (body.awake ? 1 : 0));
    for (const double part : {body.pose.x, body.pose.y, body.pose.degrees}) hasher.number(part);
    hasher.point(body.velocity.linear());
    hasher.number(body.velocity.angle);
  }
  state().ropes.hash(hasher);
  return hasher.result();
}

}  // namespace tumble::physics
