#pragma once

#include "physics/dynamics/state.hpp"

// Contacts and pins in batches of eight that share no dynamic body, laid out for SIMD. The layout
// is the same whatever the width of the processor's registers, and so are the results.
namespace tumble::physics {

inline constexpr std::size_t batch_size = 8;
using Lanes = std::array<float, batch_size>;

/// The two bodies of each lane. An unused lane has slot 0, which never moves, at both ends.
struct alignas(32) LaneBodies {
  std::array<Id, batch_size> a{};
  std::array<Id, batch_size> b{};
  Lanes inverse_mass_a{};
  Lanes inverse_inertia_a{};
  Lanes inverse_mass_b{};
  Lanes inverse_inertia_b{};
};

struct ContactBatch {
  LaneBodies bodies;
  // As in `ContactGeometry`, whose gap is `start_gap`.
  Lanes normal_x{};
  Lanes normal_y{};
  std::array<Lanes, 2> arm_a{};
  std::array<Lanes, 2> arm_b{};
  std::array<Lanes, 2> start_gap{};
  Lanes friction_arm_a{};
  Lanes friction_arm_b{};
  Lanes friction{};
  Lanes rolling_arm{};

  // The impulses of the substep in hand, and the sum of the normal ones over the tick.
  std::array<Lanes, 2> impulse{};
  Lanes friction_impulse{};
  Lanes rolling_impulse{};
  Lanes total{};

  // The rest is worked out by `Kernels::prepare_contacts`.
  std::array<Lanes, 2> gap{};
  /// How fast a unit impulse at a point opens its own gap, and the other point's.
  std::array<Lanes, 2> response{};
  Lanes cross_response{};
  /// One over `response`, or 0 for a point that does not exist.
  std::array<Lanes, 2> mass{};
  /// Turns what is wanted at both points into the impulse at the second.
  Lanes block_mass{};
  Lanes friction_mass{};

  std::uint8_t count = 0;
  /// Whether any lane has a second point, and whether any resists rolling.
  bool two_points = false;
  bool rolls = false;
};

/// The points that hold hinges and welds together, in a mesh too large to be solved exactly.
struct PinBatch {
  LaneBodies bodies;
  /// As the tick begins: the pin from each centre of mass, and how far apart its halves are.
  std::array<Lanes, 2> start_arm_a{};
  std::array<Lanes, 2> start_arm_b{};
  std::array<Lanes, 2> start_error{};
  std::array<Lanes, 2> impulse{};

  // The rest is worked out by `Kernels::prepare_pins`. Each pair is x and y.
  std::array<Lanes, 2> arm_a{};
  std::array<Lanes, 2> arm_b{};
  std::array<Lanes, 2> error{};
  /// The mass matrix: xx, xy and yy.
  std::array<Lanes, 3> mass{};

  std::uint8_t count = 0;
};

// How stiff the iterated constraints are. In each substep, one takes away `push` of its error and
// forgets `leak` of its impulse, which makes it a damped spring whose stiffness is
// `push / leak * mass / substep²`. A greater ratio damps a deep stack less, and from about 3 adds
// energy to it.
inline constexpr float contact_push = 0.1F;
inline constexpr float contact_leak = 0.08F;
inline constexpr float joint_push = 0.3F;
inline constexpr float joint_leak = 0.105F;

/// The solver's bodies, by slot.
struct SolverView {
  Twist* velocities;
  /// How far each has moved in this tick, and for pins that angle as a rotation: x, y, cosine,
  /// sine.
  const Twist* moves;
  const Twist* turns;
  /// Slots 1 to this are dynamic. The others are read and never written.
  Id dynamic_count;
  /// Substeps per second.
  float rate;
  /// The most speed with which an overlap is pushed apart.
  float push_speed;
  /// No load makes a contact give by more than this.
  float deepest;
};

/// The passes over batches. `push` solves velocities so that positions come right, and `relax`,
/// once the bodies have moved, takes back the speed that that added.
struct Kernels {
  template <class Batch>
  using Pass = void (*)(Batch* batches, std::size_t count, const SolverView& view);

  Pass<ContactBatch> prepare_contacts, warm_start_contacts, push_contacts, relax_contacts;
  Pass<PinBatch> prepare_pins, warm_start_pins, push_pins, relax_pins;
};

/// Those for the widest registers that the processor has, of at most `most_lanes` floats.
const Kernels& kernels_for(int most_lanes);
/// Null if the processor has no AVX2.
const Kernels* avx2_kernels();

}  // namespace tumble::physics
