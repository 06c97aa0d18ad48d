#pragma once

#include "physics/collision/separation.hpp"
#include "physics/matter/drop_grid.hpp"

namespace tumble::physics {

/// The liquid's own model of a body for one tick. It moves with the liquid's substeps, so that the
/// two push each other at once.
struct WallBody {
  Id id = no_id;
  /// The centre of mass as the tick began, in the drops' coordinates, and the motion since.
  Vec2 start{};
  Twist moved{};
  Twist velocity{};
  /// Its weight and applied forces, and a guess at those of its contacts and joints.
  Twist force{};
  Twist support{};
  /// As much of that guess as has been believed in this tick, as an impulse.
  Twist whole_support{};
  /// The distance at which a torque is compared with a force.
  float extent = 1;
  /// The liquid's impulse in this substep and in this tick.
  Twist impulse{};
  Twist whole_impulse{};
  /// What is added to the real body's velocity for the length of the rigid step.
  Twist nudge{};
  /// These are 0 unless the body is dynamic and awake.
  float inverse_mass = 0;
  float inverse_inertia = 0;
  /// The drops that press on it in this substep: their mass as `x`, their inertia as `angle`, and
  /// their momentum.
  Twist load{};
  Vec2 load_momentum{};
  /// The greatest load of this tick so far, and that of the last tick.
  Twist peak_load{};
  Twist last_load{};
  /// The real body's own inverse mass and inertia, while it has the model's.
  std::optional<std::pair<float, float>> own_inverses{};
  bool is_static = false;
  bool is_wet = false;

  /// The centre and the angle when the contacts were last found, and the rotation since.
  Vec2 found_at{};
  float found_angle = 0;
  Rotation turn{};
  /// The centre and that rotation before the latest move.
  Vec2 last_centre{};
  Rotation last_turn{};

  Vec2 centre() const { return start + moved.linear(); }
  void move_to(Twist whole_move) {
    last_centre = centre();
    last_turn = turn;
    moved = whole_move;
    turn = rotation_in_radians(moved.angle - found_angle);
  }
  void bear(float mass, const DropMotion& drop) {
    is_wet = true;
    load = load + Twist{mass, 0, mass * dot(drop.at - centre(), drop.at - centre())};
    load_momentum += drop.velocity * mass;
  }
  /// Makes the model at least as heavy as its load, until the contacts are found again.
  void outweigh_load();
  /// Returns where the latest move took a point.
  Vec2 carried(Vec2 point) const {
    return centre() + turn.turn(last_turn.unturn(point - last_centre));
  }
};

/// Returns no more of a guess at a body's support than could balance its other forces. A blow or a
/// spring that has let go is no guide, and would throw a light body about.
inline Twist balancing(Twist support, Twist others, float extent) {
  const float size = support.rough_bound(1 / extent);
  const float most = 2 * others.rough_bound(1 / extent);
  return size > most ? support * (most / size) : support;
}

/// Holds drops out of the bodies. Each drop near a shape gets a plane that touches the shape, and
/// moves with it. A drop that keeps in front of that cannot enter the shape, however thin or fast.
class LiquidWalls {
 public:
  /// Takes the shapes that may reach into a box in this tick.
  void gather(const State& core, const Liquids& liquids, Rect box);
  /// Returns a hash of those shapes, which changes once one has moved enough to see.
  std::uint64_t signature(const State& core) const;
  /// Returns the greatest speed that any of them which touches the liquid could give it.
  float top_speed(const State& core) const;

  /// Finds the planes within `reach` of each drop, and within what each body moves in `seconds`.
  void find_contacts(const State& core, const Liquids& liquids, const DropGrid& grid, float reach,
                     float seconds);
  /// Whether there is a wall between two neighbours.
  bool come_between(const Drops& drops, Id first, Id second) const;
  /// Sets what the walls add to the weight of each drop near them.
  void weigh(const Drops& drops, std::vector<float>& weights);
  /// Finishes a substep: moves the bodies, and exchanges impulses between them and the drops.
  /// `drop_mass` is that of the lightest kind.
  void push(const LiquidView& view, float drop_mass);
  /// Moves the drops out of the bodies, after each has been moved by other means. That gives no
  /// drop a speed above `wall_speed`.
  void clear_way(Drops& drops, float wall_speed);
  /// Calls `visit(drop)` for each drop that was inside a static body.
  template <class Visit>
  void each_buried(Visit visit) const {
    for (const Run& run : runs_) {
      if (contacts_[run.first].gap < 0 && bodies[contacts_[run.first].body].is_static)
        visit(run.drop);
    }
  }

  /// These are in order of id.
  std::vector<WallBody> bodies;

 private:
  struct WallShape {
    Id id;
    /// The index in `bodies`, and a bit mask of the kinds of liquid that the shape holds.
    Id body;
    std::uint32_t kinds;
    /// The body's rotation as the tick began.
    Rotation rotation;
    Hull hull{};
  };
  struct Contact {
    Id drop{};
    Id shape{};
    Id body{};
    float gap{};
    /// The plane, as it was found: its normal, and its distance from the body's centre.
    Vec2 normal{};
    float offset{};
    /// How much the plane counts toward the drop's weight. Two that are nearly one count once.
    float share{};
  };
  /// One drop's range of `contacts_`, nearest first.
  struct Run {
    Id drop;
    Id first;
    Id end;
    /// How much of a rise in the walls' own weight adds to the drop's.
    float slope = 1;
    /// The share that the second plane has while it is well behind the first.
    float second_share = 0;
  };

  Vec2 normal_of(const Contact& contact) const {
    return bodies[contact.body].turn.turn(contact.normal);
  }
  float gap_of(const Contact& contact, Vec2 point) const {
    return dot(point - bodies[contact.body].centre(), normal_of(contact)) - contact.offset;
  }
  std::span<const Contact> contacts_of(const Run& run) const {
    return {&contacts_[run.first], run.end - run.first};
  }
  void sort_contacts(std::size_t drop_count);
  void keep_visible(const Drops& drops);
  void blend_nearest(const Run& run, Vec2 at);
  void exchange(const Contact& contact, DropMotion& drop, Vec2 change, float mass);
  void hold_out(const Run& run, DropMotion& drop, Vec2 before, float mass);
  bool is_behind_any(Id drop, Vec2 point) const;

  float drop_size_ = 0;
  std::vector<Id> ids_;
  std::vector<WallShape> shapes_;
  /// The contacts before they are sorted, in order of shape.
  std::vector<Contact> found_;
  /// For each drop, the index in `contacts_` at which the sort puts its next contact.
  std::vector<Id> next_places_;
  std::vector<Contact> contacts_;
  std::vector<Run> runs_;
  /// For each drop, its index in `runs_`, or `no_id`.
  std::vector<Id> run_of_;
};

/// Returns a hull's separation from a point, unless that is more than `reach`.
std::optional<Separation> separation_within(const Hull& hull, Vec2 point, float reach);
/// Whether a shape holds a kind of liquid.
bool holds_liquid(const State& core, const Shape& shape, const LiquidKind& kind);

}  // namespace tumble::physics
