#pragma once

#include <limits>

#include "physics/dynamics/solver_bodies.hpp"

namespace tumble::physics {

/// One body's part of a constraint row's Jacobian: how its velocity adds to the row's rate.
struct Term {
  float rate(const SolverBodies& bodies) const {
    const Twist& velocity = bodies.velocities[slot];
    return dot(linear, velocity.linear()) + angular * velocity.angle;
  }
  /// Returns how much a unit impulse changes `rate`.
  float response(const SolverBodies& bodies) const {
    const SolverBody& body = bodies.bodies[slot];
    return body.inverse_mass * dot(linear, linear) + body.inverse_inertia * angular * angular;
  }
  void apply(float impulse, SolverBodies& bodies) const {
    if (slot - 1 >= bodies.dynamic_count) return;
    const SolverBody& body = bodies.bodies[slot];
    const Vec2 change = linear * (impulse * body.inverse_mass);
    Twist& velocity = bodies.velocities[slot];
    velocity = velocity + Twist{change.x, change.y, angular * impulse * body.inverse_inertia};
  }

  Id slot = 0;
  Vec2 linear;
  float angular = 0;
};

/// One equation of a constraint: find the `impulse`, from `low` to `high`, for which
/// `rate + softness * impulse` is `target`.
struct Row {
  IdRange terms;
  float impulse = 0;
  float low = 0;
  float high = 0;
  float target = 0;
  float softness = 0;
  /// A friction row's impulse is bounded by `share` times the impulses of the rows in `leaders`.
  IdRange leaders{};
  float share = 0;
  /// The cap on a friction row's bound, whatever the impulses of its `leaders`.
  float most = std::numeric_limits<float>::max();
};

/// The rows of a set of constraints, with an iterative solver and a direct one.
class LinearSystem {
 public:
  void clear();
  /// Adds a row for the terms that have been added to `terms` since the last.
  Row& add_row();
  Id terms_in_rows() const {
    return rows.empty() ? 0 : rows.back().terms.first + rows.back().terms.count;
  }
  float rate_of(const Row& row, const SolverBodies& bodies) const;
  /// Returns how much a unit impulse changes a row's rate.
  float response_of(const Row& row, const SolverBodies& bodies) const;
  /// Returns the greatest impulse that a friction row may have now.
  float friction_bound(const Row& row) const;
  /// Applies an impulse along a row to the bodies' velocities. `Row::impulse` is left unchanged.
  void apply(const Row& row, float impulse, SolverBodies& bodies) const;

  /// Runs one Gauss-Seidel iteration, which solves each row once, in turn.
  void iterate(SolverBodies& bodies);
  /// Solves all the rows at once, by factoring their matrix. That is exact at any ratio of masses,
  /// and takes linear time if rows that share a body are near each other in the list.
  void solve(SolverBodies& bodies);
  /// Estimates how many multiplications factoring takes.
  std::size_t cost(SolverBodies& bodies);

  std::vector<Row> rows;
  std::vector<Term> terms;

 private:
  /// A row of the skyline matrix. Only the entries from its first nonzero one to the diagonal are
  /// stored.
  struct Line {
    /// The column of the first nonzero entry, and the index at which the row's entries are stored.
    Id first = 0;
    Id start = 0;
    double diagonal = 0;
    /// One over the diagonal of the factors, or 0 for a row that was left out of them.
    double pivot = 0;
    /// The softness with which the row was factored, or -1 if it was left out.
    float softness = -1;
    /// Whether the row's impulse is solved for, as opposed to being held at a bound.
    bool free = false;
  };

  void lay_out(SolverBodies& bodies);
  /// Factors the matrix from row `from` on. Earlier rows must be unchanged since it was last
  /// factored.
  void factor(Id from);
  void substitute();
  /// Frees each held row that would leave its bound, and returns whether there was one.
  bool free_rows(const SolverBodies& bodies);
  void follow_leaders(Row& row, SolverBodies& bodies);
  float residual_of(const Row& row, const SolverBodies& bodies) const {
    return row.target - row.softness * row.impulse - rate_of(row, bodies);
  }

  std::vector<Line> lines_;
  std::vector<double> matrix_;
  std::vector<double> factors_;
  std::vector<double> solution_;
  /// For each term, its row and the last earlier term on the same body.
  std::vector<std::array<Id, 2>> earlier_;
};

}  // namespace tumble::physics
