#include "physics/dynamics/blow.hpp"

#include <limits>

namespace tumble::physics {
namespace {

/// As a share of a row's response. It only keeps the matrix from being singular.
constexpr float blow_softness = 1e-5F;
/// In multiplications.
constexpr std::size_t most_blow_cost = 30'000;
/// Friction's bounds follow the normal impulses, so even an exact solve is repeated.
constexpr int most_exact_solves = 8;
constexpr int most_sweeps = 16;

}  // namespace

void Blow::clear() {
  linear_.clear();
  bouncers_.clear();
}

void Blow::add_contact(Id slot_a, Id slot_b, const ContactGeometry& geometry, float friction,
                       float bounce, const SolverBodies& bodies) {
  const auto add_row = [&](Vec2 way, float arm_a, float arm_b) -> Row& {
    linear_.terms.push_back({slot_a, -way, -arm_a});
    linear_.terms.push_back({slot_b, way, arm_b});
    Row& row = linear_.add_row();
    row.softness = blow_softness * linear_.response_of(row, bodies);
    return row;
  };
  const auto first = static_cast<Id>(size());
  for (std::size_t point = 0; point < 2; ++point) {
    if (geometry.gap[point] == no_point) continue;
    if (bounce > 0) bouncers_.push_back({size(), bounce});
    add_row(geometry.normal, geometry.arm_a[point], geometry.arm_b[point]).high =
        std::numeric_limits<float>::max();
  }
  if (friction == 0) return;
  const IdRange normals{first, static_cast<Id>(size()) - first};
  Row& row =
      add_row(perpendicular(geometry.normal), geometry.friction_arm_a, geometry.friction_arm_b);
  row.leaders = normals;
  row.share = friction;
}

void Blow::stop_closing(SolverBodies& bodies, bool exact) {
  std::vector<Row>& rows = linear_.rows;
  float greatest_change = 0;
  for (int i = 0; i < (exact ? most_exact_solves : most_sweeps); ++i) {
    // With this in the target, softness only slows the change of an impulse.
    for (std::size_t r = 0; r < rows.size(); ++r)
      rows[r].target = targets_[r] + rows[r].softness * rows[r].impulse;
    exact ? linear_.solve(bodies) : linear_.iterate(bodies);
    float change = 0;
    for (std::size_t r = 0; r < rows.size(); ++r)
      change = std::max(
          change, std::abs(targets_[r] + rows[r].softness * rows[r].impulse - rows[r].target));
    greatest_change = std::max(greatest_change, change);
    if (change <= greatest_change * 1e-4F) return;
  }
}

void Blow::strike(SolverBodies& bodies, bool exact) {
  exact = exact && size() > 1 && linear_.cost(bodies) <= most_blow_cost;
  targets_.clear();
  for (const Row& row : linear_.rows) targets_.push_back(row.target);
  stop_closing(bodies, exact);
  if (bouncers_.empty()) return;

  for (const auto [index, bounce] : bouncers_)
    linear_.rows[index].low = linear_.rows[index].impulse * bounce;
  for (Row& row : linear_.rows) {
    row.impulse = row.leaders.count > 0 ? 0 : std::max(row.low, 0.0F);
    linear_.apply(row, row.impulse, bodies);
  }
  stop_closing(bodies, exact);
}

}  // namespace tumble::physics
