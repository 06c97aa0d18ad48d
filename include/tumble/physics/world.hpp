#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <tumble/physics/body.hpp>
#include <tumble/physics/joint.hpp>
#include <tumble/physics/rope.hpp>
#include <tumble/physics/stroke.hpp>

namespace tumble::physics {

struct WorldDef {
  /// In px/s². `{0, -980}` feels like Earth's.
  Vec2 gravity{};
  /// Sets what a density weighs, and what gap is too small to matter: a 320th of a metre.
  float pixels_per_metre = 32;
  /// The least that bodies which touch or are joined get in a tick. They take more by themselves
  /// when they need to. Each substep is two velocity iterations and one position iteration.
  int velocity_iterations = 8;
  int position_iterations = 3;
  int substeps = 1;
  /// How many threads a world of thousands of bodies may use: 0 means one for each core, up to
  /// four. Any number gives the same result.
  int threads = 0;
};

/// Which bodies a query sees.
struct QueryFilter {
  /// Those whose category is in this.
  std::uint16_t mask = 0xffff;
  bool sensors = false;
};

struct Hit {
  Body body{};
  /// On the body's surface.
  Vec2 point{};
  /// Of length 1, out of the body.
  Vec2 normal{};
  /// How much of the way from `from` to `to` was clear, from 0 to 1.
  float fraction = 0;
};

/// Rigid bodies, with no need of a scene or a window. A value that cannot be simulated is an
/// `Error`. Use each world from one thread at a time.
class World {
 public:
  explicit World(const WorldDef& def = {});
  World(World&&) noexcept;
  World& operator=(World&&) noexcept;
  ~World();

  Body circle(const CircleDef& def);
  Body rect(const RectDef& def);
  Body polygon(const PolygonDef& def);
  Body chain(const ChainDef& def);
  Body compound(const CompoundDef& def);
  Stroke stroke(const StrokeDef& def);

  Joint revolute(const RevoluteDef& def);
  Joint prismatic(const PrismaticDef& def);
  Joint distance(const DistanceDef& def);
  Joint weld(const WeldDef& def);
  Joint wheel(const WheelDef& def);
  Joint mouse(const MouseDef& def);

  Rope rope(const RopeDef& def);
  /// Cuts each rope where this swipe crosses it, and returns how many.
  int cut(Vec2 from, Vec2 to);

  /// Advances one tick, then calls the touch callbacks, which may add and remove anything. A scene
  /// steps its own world.
  void step();

  /// A world with the same future as this one, bit for bit, but with none of its callbacks.
  World copy() const;
  /// Each of these returns this world's handle to the same thing in the world that it was copied
  /// from. An empty or stale handle gives one that is so too. A handle of an unrelated world is an
  /// `Error`.
  Body counterpart(const Body& body) const;
  Joint counterpart(const Joint& joint) const;
  Rope counterpart(const Rope& rope) const;

  Vec2 gravity() const;
  void set_gravity(Vec2 gravity);
  void set_iterations(int velocity, int position);
  void set_substeps(int substeps);

  /// Oldest first.
  std::vector<Body> bodies_at(Vec2 point, QueryFilter filter = {}) const;
  std::vector<Body> bodies_in(Rect box, QueryFilter filter = {}) const;
  /// The first surface that the ray enters. It ignores a shape that it starts in.
  std::optional<Hit> ray(Vec2 from, Vec2 to, QueryFilter filter = {}) const;
  /// The first surface that a moving circle meets. It is exact at any speed, and a row of bodies
  /// that lie flush acts as one flat wall. It ignores a surface that the circle is leaving.
  std::optional<Hit> sweep(Vec2 from, Vec2 to, float radius, QueryFilter filter = {}) const;

  /// As `Body::on_touch`, for every pair.
  using PairCallback = std::function<void(Body, Body, const Contact&)>;
  Connection on_touch(PairCallback callback);
  Connection on_separate(PairCallback callback);

  std::size_t body_count() const;
  /// Of every body's and rope's place and motion: equal for equal histories, on every platform.
  std::uint64_t hash() const;

 private:
  friend WorldState;
  WorldState& state() const;
  std::shared_ptr<WorldState> state_;
};

}  // namespace tumble::physics
