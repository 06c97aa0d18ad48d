#pragma once

#include "physics/dynamics/linear_system.hpp"

namespace tumble::physics {

/// What a row keeps at zero, or to one side of it.
struct Hold {
  enum Side : std::uint8_t { both, at_least, at_most };

  float error = 0;
  /// The second derivative of the error that comes from turning alone. Allowing for it makes a
  /// swing keep its energy.
  float curvature = 0;
  /// How fast the error grows by itself, as when a rope is wound in.
  float drift = 0;
  Side side = both;
  /// The error at which the row has given all its force. It also sets what error is tolerated.
  float give = 1;
  /// The inverse of the mass or inertia that softness is measured by.
  float inverse_mass = 0;
};

/// The `Hold::curvature` of a unit of length that turns at this rate. It is a little less than the
/// square of the rate, so that what error is left takes energy from a swing and never adds any.
inline float curving(float rate, float seconds) {
  // In radians a second, squared: the quickest pendulum for which that is so.
  constexpr float quickest = 80;
  const float turn_squared = rate * rate * seconds * seconds;
  return rate * rate / (1 + quickest * seconds * seconds + turn_squared * (0.2F + turn_squared));
}

/// Joints and tethers that are linked through dynamic bodies, and so are solved together.
///
/// A system that is narrow enough, as chains, ragdolls, vehicles and trusses are, is solved
/// exactly. A wide mesh is iterated as contacts are.
class JointSystem {
 public:
  /// A joint, or else a tether.
  struct Link {
    Id joint = no_id;
    Tether* tether = nullptr;
    IdRange rows{};
    /// Sums over the tick: of the impulse on a joint's second body, and of that of the first row.
    Vec2 impulse{};
    float pull = 0;
  };

  /// Starts again, with no links.
  void reset(SolverBodies& bodies, Id island);
  /// Call once the links and slots are added. Returns whether it will be solved exactly. If not,
  /// the caller is to solve its pins.
  bool choose_method(bool may_be_exact);
  /// Makes the rows for the bodies as they are at `time`, from 0 to 1 through the tick.
  void build(float time);
  void warm_start();
  /// These are as in `Kernels`. `relax` also builds the rows for `time`, to which the bodies have
  /// moved.
  void push();
  void relax(float time);
  /// Call it between those two, as soon as the bodies have moved.
  void take_back();
  /// Gives the joints and tethers their forces, and the island its strain.
  void store();

  /// Adds copies of the rows that an instant's impulse passes through.
  void add_to_blow(LinearSystem& blow) const;

  // Each of these adds a row, for the terms that have been added since the last. `force` is where
  // the row keeps its force from one substep to the next.
  void add_term(const Term& term) { linear_.terms.push_back(term); }
  /// The same, but joins it to any term that the row has for that body.
  void add_to_term(const Term& term);
  void add_hold(const Hold& hold, float& force);
  void add_motor(float speed, float strength, float& force);
  void add_spring(float error, float stiffness, float damping, float strength, float& force);
  /// Resists its rate with up to `share` of the force of the link's first row.
  void add_friction(float share, float& force);
  /// Notes that a link is pulled into line as by a spring of this `stiffness`, in torque for each
  /// radian. The terms give how fast it turns. See `damp_flutter`.
  void add_sway(const Term& a, const Term& b, float stiffness, float inverse_inertia);

  SolverBodies& bodies() const { return *bodies_; }
  Island& island() const { return bodies_->scratch->islands[island_]; }
  bool is_exact() const { return exact_; }
  /// Whether its bodies may be `SolverBody::airborne`.
  bool may_be_airborne() const;
  const std::vector<Id>& slots() const { return slots_; }
  void add_slot(Id slot) { slots_.push_back(slot); }

  std::vector<Link> links;

 private:
  /// What a row aims at in each pass.
  struct Aim {
    float* force = nullptr;
    float push_target = 0;
    float push_softness = 0;
    float relax_target = 0;
    /// What is added to a target to allow for `Hold::curvature`.
    float curve = 0;
    float relax_softness = 0;
    float low = 0;
    float high = 0;
    /// As in `Hold`, or 0 for a row that holds nothing.
    float error = 0;
    float give = 1;
    float inverse_mass = 0;
    /// Whether it has room to move, so that `relax` leaves it alone unless it is pushing.
    bool has_room = false;
    bool is_spring = false;
    bool is_motor = false;
  };

  struct Sway {
    std::array<Term, 2> terms;
    /// The angular impulse in a substep for each radian a second.
    float damping = 0;
    float rate = 0;
  };

  Row& add_row(const Aim& aim);
  void keep_forces();
  void solve();
  /// Solves for velocities alone: those of a substep if it `curves`, and otherwise of an instant.
  void solve_rates(bool curves);
  /// Adds the substep's impulses to the links' sums.
  void add_up();
  void damp_flutter();
  float greatest_error() const;

  SolverBodies* bodies_ = nullptr;
  Id island_ = 0;
  std::vector<Id> slots_;
  LinearSystem linear_;
  /// One for each row.
  std::vector<Aim> aims_;
  std::vector<Sway> sways_;
  Id first_row_of_link_ = 0;
  float starting_error_ = 0;
  bool exact_ = true;
};

/// Adds the rows of a joint, except for the pin of a system that is not exact.
void add_joint_rows(JointSystem& system, JointState& joint);
/// Whether a joint holds a point of one body on a point of the other.
inline bool has_pin(const JointState& joint) {
  return joint.kind == JointKind::revolute || joint.kind == JointKind::weld;
}
/// The `Hold::give` of a length between these bodies.
float give_between(const State& state, std::span<const Id> bodies);
/// The share of its `Hold::give` that a row's error may be before its island takes more substeps.
inline constexpr float tolerated_share_of_give = 1.0F / 40;

}  // namespace tumble::physics
