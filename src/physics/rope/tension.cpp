#include "physics/rope/tension.hpp"

#include <tumble/core/math.hpp>

#include "physics/units.hpp"

namespace tumble::physics {
namespace {

/// Each friction row involves every body on the path. So a rope with more bends than this, such as
/// one buried in a heap, has no friction on dynamic bodies, and has it on only this many other
/// pivots.
constexpr std::size_t most_gripping = 16;

/// Returns the offset from the centre of mass of a pivot's body to the pivot.
Vec2 arm_of(const SolverBodies& bodies, const Pivot& pivot, Id slot) {
  return bodies.state->bodies[pivot.body].pose.arm_to(pivot.at) - bodies.moves[slot].linear();
}

/// Adds the terms for the rate at which the spans grow. Those before pivot `split` count `before`
/// times, and the rest `after` times.
void add_span_terms(JointSystem& system, const TautPath& path, std::size_t split, float before,
                    float after) {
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

/// Returns the path's `PositionConstraint::curvature`, and notes how each span sways.
float add_sways(JointSystem& system, const TautPath& path, float tension) {
  SolverBodies& bodies = system.bodies();
  float curvature = 0;
  for (std::size_t span = 0; span + 1 < path.pivots.size(); ++span) {
    const Pivot& start = path.pivots[span];
    if (start.body == path.pivots[span + 1].body || start.span < path.least_dent) continue;
    std::array<Term, 2> turn;
    for (std::size_t end = 0; end < 2; ++end) {
      const Id slot = bodies.slot_of(path.pivots[span + end].body);
      const Vec2 arm = arm_of(bodies, path.pivots[span + end], slot);
      const Vec2 outward = end == 0 ? -start.way : start.way;
      turn[end] = {slot, perpendicular(outward) / start.span, dot(arm, outward) / start.span};
      curvature -= dot(arm, outward) * curving(bodies.velocities[slot].angle, bodies.seconds);
    }
    curvature += start.span * curving(turn[0].rate(bodies) + turn[1].rate(bodies), bodies.seconds);
    system.add_sway(turn[0], turn[1], tension * start.span,
                    turn[0].response(bodies) + turn[1].response(bodies));
  }
  return curvature;
}

}  // namespace

void add_tension_rows(JointSystem& system, TautPath& path, float length, float winding,
                      float& pull) {
  SolverBodies& bodies = system.bodies();
  PositionConstraint hold{.drift = winding,
                          .side = PositionConstraint::at_most,
                          .give = give_between(*bodies.state, {})};
  for (const Pivot& pivot : path.pivots) {
    hold.inverse_mass = std::max(hold.inverse_mass, bodies.state->bodies[pivot.body].inverse_mass);
    hold.give = std::min(hold.give, give_between(*bodies.state, {&pivot.body, 1}));
  }
  if (hold.inverse_mass == 0) return;
  // The error is capped, so that a rope which is far too short does not drag its load through a
  // wall.
  hold.error = std::min(path.length() - length, 2 * hold.give);
  hold.curvature = add_sways(system, path, -pull);
  add_span_terms(system, path, 0, 1, 1);
  system.add_hold(hold, pull);

  for (std::size_t i = 1, grips = 0; i + 1 < path.pivots.size() && grips < most_gripping; ++i) {
    Pivot& pivot = path.pivots[i];
    // The capstan equation: the two sides' tensions differ by a factor of at most this.
    const auto ratio = static_cast<float>(
        math::exp(std::clamp(pivot.friction * to_radians(pivot.angle), 0.0F, 20.0F)));
    const bool is_one_of_a_crowd =
        path.pivots.size() > most_gripping && bodies.state->bodies[pivot.body].is_dynamic();
    if (ratio == 1 || is_one_of_a_crowd || hold.error < -hold.give) continue;
    ++grips;
    add_span_terms(system, path, i, 0.5F, -0.5F);
    system.add_friction(2 * (ratio - 1) / (ratio + 1), pivot.grip);
  }
}

}  // namespace tumble::physics
