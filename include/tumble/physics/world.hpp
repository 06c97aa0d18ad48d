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

/// The settings of a physics world.
struct WorldDef {
  /// The acceleration of gravity, in px/s². `{0, -980}` feels like Earth's.
  Vec2 gravity{};
  /// The design pixels in a metre, from 1 to 4096. It converts densities to masses, and sets the
  /// collision tolerance, which is a 320th of a metre.
  float pixels_per_metre = 32;
  /// The least solver work that touching or joined bodies get in a tick. The solver does more by
  /// itself when they need it. Each substep counts as two velocity iterations and one position
  /// iteration. Iterations are from 1 to 1000, and substeps from 1 to 64.
  int velocity_iterations = 8;
  int position_iterations = 3;
  int substeps = 1;
  /// How many threads a world of thousands of bodies may use, up to 64. 0 means one for each core,
  /// up to four. The results are the same with any number.
  int threads = 0;
};

/// Selects the bodies that a query can find.
struct QueryFilter {
  /// The collision categories of the bodies to find.
  std::uint16_t mask = 0xffff;
  /// Whether sensors are found too.
  bool sensors = false;
};

/// The result of a ray cast or a circle sweep.
struct Hit {
  Body body{};
  /// The point that was hit, on the body's surface, in world coordinates.
  Vec2 point{};
  /// The unit normal of the surface, pointing out of the body.
  Vec2 normal{};
  /// How far along the way from `from` to `to` the hit was, from 0 to 1.
  float fraction = 0;
};

/// A rigid-body physics simulation, which needs no scene or window. Lengths are in design pixels. A
/// value that cannot be simulated is an `Error`, such as NaN, a shape that is too small, or a point
/// more than 32,768 metres along either axis. Use each world from one thread at a time.
class World {
 public:
  /// Makes an empty world. A setting that is out of range is an `Error`.
  explicit World(const WorldDef& def = {});
  World(World&&) noexcept;
  World& operator=(World&&) noexcept;
  ~World();

  /// Each of these makes a body of that shape.
  Body circle(const CircleDef& def);
  Body rect(const RectDef& def);
  Body polygon(const PolygonDef& def);
  Body chain(const ChainDef& def);
  Body compound(const CompoundDef& def);
  /// Turns a freehand line into a body. If the points do not make a usable line, the result is
  /// false and holds the reason.
  Stroke stroke(const StrokeDef& def);

  /// Each of these makes a joint of that kind. It is an `Error` if a body is in another world, if
  /// both ends are the same body, or if neither body is dynamic.
  Joint revolute(const RevoluteDef& def);
  Joint prismatic(const PrismaticDef& def);
  Joint distance(const DistanceDef& def);
  Joint weld(const WeldDef& def);
  Joint wheel(const WheelDef& def);
  Joint mouse(const MouseDef& def);

  /// Makes a rope. It is an `Error` if it is tied to a body of another world.
  Rope rope(const RopeDef& def);
  /// Cuts each rope where the segment from `from` to `to` crosses it, and returns how many were
  /// cut.
  int cut(Vec2 from, Vec2 to);

  /// Advances the simulation by one tick, and then calls the touch callbacks, which may add and
  /// remove anything. Stepping from inside one of those callbacks is an `Error`. A scene steps its
  /// own world.
  void step();

  /// Returns a copy that will behave exactly as this world would, bit for bit. Callbacks are not
  /// copied.
  World copy() const;
  /// Given a handle from the world that this one was copied from, returns this world's handle to
  /// the same body, joint or rope. An empty or stale handle gives an empty or stale one. A handle
  /// from an unrelated world is an `Error`.
  Body counterpart(const Body& body) const;
  Joint counterpart(const Joint& joint) const;
  Rope counterpart(const Rope& rope) const;

  /// Gets or sets the gravity, in px/s². Changing it wakes every body.
  Vec2 gravity() const;
  void set_gravity(Vec2 gravity);
  /// Sets the least numbers of solver iterations, as in `WorldDef`. Each is from 1 to 1000.
  void set_iterations(int velocity, int position);
  /// Sets the least number of substeps, as in `WorldDef`. It is from 1 to 64.
  void set_substeps(int substeps);

  /// Returns the bodies that contain a point, oldest first.
  std::vector<Body> bodies_at(Vec2 point, QueryFilter filter = {}) const;
  /// Returns the bodies whose shapes overlap or touch a rectangle, oldest first.
  std::vector<Body> bodies_in(Rect box, QueryFilter filter = {}) const;
  /// Casts a ray (a raycast), and returns the first surface that it enters, if any. The ray ignores
  /// a shape that it starts inside.
  std::optional<Hit> ray(Vec2 from, Vec2 to, QueryFilter filter = {}) const;
  /// Casts a circle from `from` to `to`, and returns the first surface that it meets, if any. The
  /// result is exact over any distance, and a row of bodies that lie flush acts as one flat wall.
  /// It ignores a surface that the circle is moving away from.
  std::optional<Hit> sweep(Vec2 from, Vec2 to, float radius, QueryFilter filter = {}) const;

  /// A collision callback for any two bodies. The older body is passed first.
  using PairCallback = std::function<void(Body, Body, const Contact&)>;
  /// Adds a callback for when any two bodies start to touch, or stop touching. These work as
  /// `Body::on_touch` and `Body::on_separate` do.
  Connection on_touch(PairCallback callback);
  Connection on_separate(PairCallback callback);

  /// Returns the number of bodies, including disabled ones.
  std::size_t body_count() const;
  /// Returns a hash of the position and motion of every body and rope. Worlds with the same history
  /// have the same hash on every platform.
  std::uint64_t hash() const;

 private:
  friend WorldState;
  WorldState& state() const;
  std::shared_ptr<WorldState> state_;
};

}  // namespace tumble::physics
