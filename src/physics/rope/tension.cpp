#include "physics/rope/tension.hpp"

#include <tumble/core/math.hpp>

#include "physics/units.hpp"

namespace tumble::physics {
namespace {

/// From a pivot's centre of mass to the pivot.
Vec2 arm_of(const SolverBodies& bodies, const Pivot& pivot, Id slot) {
  return bodies.state->bodies[pivot.body].pose.arm_to(pivot.at) - bodies.moves[slot].linear();
}

/// Adds the terms for the rate at which the spans grow. Those before pivot `split` count `before`
/// times, and the rest `after` times.
void add_span_terms(JointSystem& system, const TautPath& path, std::size_t split, float before, float after) {
  for (std::size_t span = 0; span + 1 < path.pivots.size(); ++span) {
    const Vec2 along = path.pivots[span].way;
    for (const std::size_t end : {span, span + 1}) {
      const Pivot& pivot = path.pivots[end];
      const Id slot = system.bodies().slot_of(pivot.body);
      const Vec2 way = along * ((span < split ? before : after) * (end == span ? -1.0F : 1.0F));
      const Vec2 arm = arm_of(system.bodies(), pivot, slot) - perpendicular(along) * pivot.radius;
      system.add_to_term({slot, way, cross(arm, way)});
    }
  }
}

float curvature_of(SolverBodies& bodies, const TautPath& path) {
  float curvature = 0;
  for (std::size_t span = 0; span + 1 < path.pivots.size(); ++span) {
    const Pivot& start = path.pivots[span];
    if (start.body == path.pivots[span + 1].body) continue;
    Vec2 parting;
    for (const std::size_t end : {span, span + 1}) {
      const Id slot = bodies.slot_of(path.pivots[end].body);
      const Vec2 arm = arm_of(bodies, path.pivots[end], slot) * (end == span ? -1.0F : 1.0F);
      const Twist velocity = bodies.velocities[slot];
      const float spin = std::min(std::abs(velocity.angle), 1 / bodies.seconds);
      parting += (end == span ? -velocity.linear() : velocity.linear()) + perpendicular(arm) * velocity.angle;
      curvature -= dot(arm, start.way) * spin * spin;
    }
    // A span that is too short for its speed cannot be followed.
    const float aside = cross(start.way, parting);
    if (std::abs(aside) * bodies.seconds < start.span / 2) curvature += aside * aside / start.span;
  }
  return curvature;
}

}  // namespace

void add_tension_rows(JointSystem& system, TautPath& path, float length, float winding, float& pull) {
  SolverBodies& bodies = system.bodies();
  Hold hold{.drift = winding, .side = Hold::at_most, .give = give_between(*bodies.state, {})};
  for (const Pivot& pivot : path.pivots) {
    hold.inverse_mass = std::max(hold.inverse_mass, bodies.state->bodies[pivot.body].inverse_mass);
    hold.give = std::min(hold.give, give_between(*bodies.state, {&pivot.body, 1}));
  }
  if (hold.inverse_mass == 0) return;
  // However much too short it is, it must not drag its load through a wall.
  hold.error = std::min(path.length() - length, 2 * hold.give);
  hold.curvature = curvature_of(bodies, path);
  add_span_terms(system, path, 0, 1, 1);
  system.add_hold(hold, pull);

  for (std::size_t i = 1; i + 1 < path.pivots.size(); ++i) {
    Pivot& pivot = path.pivots[i];
    // The capstan equation: the two sides' tensions differ by a factor of at most this.
    const auto ratio = static_cast<float>(math::exp(std::clamp(pivot.friction * to_radians(pivot.angle), 0.0F, 20.0F)));
    if (ratio == 1 || hold.error < -hold.give) continue;
    add_span_terms(system, path, i, 0.5F, -0.5F);
    system.add_friction(2 * (ratio - 1) / (ratio + 1), pivot.grip);
  }
}

}  // namespace tumble::physics
