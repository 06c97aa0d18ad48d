#include "physics/dynamics/linear_system.hpp"

#include <utility>

namespace tumble::physics {
namespace {

/// The limits on the solver's rounds: those in which rows may be freed from their bounds, and all
/// rounds. Most solves take one.
constexpr int freeing_rounds = 3;
constexpr int most_rounds = 8;

}  // namespace

void LinearSystem::clear() {
  rows.clear();
  terms.clear();
  lines_.clear();
}

Row& LinearSystem::add_row() {
  const Id first = terms_in_rows();
  return rows.emplace_back(Row{.terms = {first, static_cast<Id>(terms.size()) - first}});
}

float LinearSystem::rate_of(const Row& row, const SolverBodies& bodies) const {
  float rate = 0;
  for (const Term& term : row.terms.of(terms)) rate += term.rate(bodies);
  return rate;
}

float LinearSystem::response_of(const Row& row, const SolverBodies& bodies) const {
  float response = 0;
  for (const Term& term : row.terms.of(terms)) response += term.response(bodies);
  return response;
}

void LinearSystem::apply(const Row& row, float impulse, SolverBodies& bodies) const {
  for (const Term& term : row.terms.of(terms)) term.apply(impulse, bodies);
}

float LinearSystem::friction_bound(const Row& row) const {
  float bound = 0;
  for (const Row& leader : row.leaders.of(rows)) bound += row.share * std::abs(leader.impulse);
  return std::min(bound, row.most);
}

void LinearSystem::follow_leaders(Row& row, SolverBodies& bodies) {
  if (row.leaders.count == 0) return;
  row.high = friction_bound(row);
  row.low = -row.high;
  const float before =
      std::exchange(row.impulse, std::min(std::max(row.impulse, row.low), row.high));
  apply(row, row.impulse - before, bodies);
}

void LinearSystem::iterate(SolverBodies& bodies) {
  for (Row& row : rows) {
    follow_leaders(row, bodies);
    const float response = response_of(row, bodies) + row.softness;
    if (!(response > 0)) continue;
    const float wanted = row.impulse + residual_of(row, bodies) / response;
    const float before = std::exchange(row.impulse, std::min(std::max(wanted, row.low), row.high));
    apply(row, row.impulse - before, bodies);
  }
}

void LinearSystem::lay_out(SolverBodies& bodies) {
  lines_.resize(rows.size());
  earlier_.resize(terms.size());
  Id size = 0;
  for (Id i = 0; i < rows.size(); ++i) {
    Line& line = lines_[i] = {.first = i, .start = size};
    const IdRange range = rows[i].terms;
    for (Id t = range.first; t < range.first + range.count; ++t) {
      const bool moves = terms[t].slot - 1 < bodies.dynamic_count;
      earlier_[t] = {i, moves ? std::exchange(bodies.marks[terms[t].slot], t) : no_id};
      for (Id other = earlier_[t][1]; other != no_id; other = earlier_[other][1])
        line.first = std::min(line.first, earlier_[other][0]);
    }
    size += i - line.first;
  }
  for (const Term& term : terms) bodies.marks[term.slot] = no_id;
  matrix_.clear();
  solution_.resize(rows.size());
}

std::size_t LinearSystem::cost(SolverBodies& bodies) {
  lay_out(bodies);
  std::uint64_t sum = 0;
  for (Id i = 0; i < rows.size(); ++i)
    sum += std::uint64_t{i - lines_[i].first} * (i - lines_[i].first);
  lines_.clear();
  return static_cast<std::size_t>(std::min<std::uint64_t>(sum / 2, no_id));
}

// The factors are L D Lᵀ.
void LinearSystem::factor(Id from) {
  for (Id i = from; i < rows.size(); ++i) {
    Line& line = lines_[i];
    line.softness = line.free ? rows[i].softness : -1;
    line.pivot = 0;
    double* own = factors_.data() + line.start;
    const double* given = matrix_.data() + line.start;
    const Id width = i - line.first;
    if (!line.free) continue;
    for (Id j = line.first; j < i; ++j) {
      const Line& above = lines_[j];
      double sum = above.free ? given[j - line.first] : 0;
      for (Id k = std::max(line.first, above.first); above.free && k < j; ++k)
        sum -= own[k - line.first] * factors_[above.start + k - above.first];
      own[j - line.first] = sum;
    }
    double diagonal = line.diagonal + rows[i].softness;
    for (Id j = 0; j < width; ++j) {
      const double scaled = own[j] * lines_[line.first + j].pivot;
      diagonal -= own[j] * scaled;
      own[j] = scaled;
    }
    // A redundant row, which only repeats earlier ones, keeps a pivot of 0 and so has no effect.
    if (diagonal > 1e-12 * line.diagonal) line.pivot = 1 / diagonal;
  }
}

void LinearSystem::substitute() {
  for (Id i = 0; i < rows.size(); ++i) {
    const Line& line = lines_[i];
    if (!line.free) continue;
    double sum = solution_[i];
    for (Id j = line.first; j < i; ++j) sum -= factors_[line.start + j - line.first] * solution_[j];
    solution_[i] = sum;
  }
  for (Id i = 0; i < rows.size(); ++i) solution_[i] *= lines_[i].pivot;
  for (auto i = static_cast<Id>(rows.size()); i-- > 0;) {
    const Line& line = lines_[i];
    if (!line.free) continue;
    const double own = solution_[i];
    for (Id j = line.first; j < i; ++j) solution_[j] -= factors_[line.start + j - line.first] * own;
  }
}

bool LinearSystem::free_rows(const SolverBodies& bodies) {
  bool any = false;
  for (Id i = 0; i < rows.size(); ++i) {
    const Row& row = rows[i];
    if (lines_[i].free || row.low == row.high) continue;
    const float residual = residual_of(row, bodies);
    lines_[i].free = residual > 0 ? row.impulse < row.high : residual < 0 && row.impulse > row.low;
    any = any || lines_[i].free;
  }
  return any;
}

void LinearSystem::solve(SolverBodies& bodies) {
  if (rows.empty()) return;
  if (lines_.empty()) {
    lay_out(bodies);
    matrix_.resize(lines_.back().start + rows.size() - 1 - lines_.back().first);
    factors_.resize(matrix_.size());
    for (Id t = 0; t < terms.size(); ++t) {
      const Term& term = terms[t];
      const SolverBody& body = bodies.bodies[term.slot];
      const auto coupling = [&](const Term& other) {
        return body.inverse_mass * (double{term.linear.x} * other.linear.x +
                                    double{term.linear.y} * other.linear.y) +
               body.inverse_inertia * (double{term.angular} * other.angular);
      };
      Line& line = lines_[earlier_[t][0]];
      line.diagonal += coupling(term);
      for (Id other = earlier_[t][1]; other != no_id; other = earlier_[other][1])
        matrix_[line.start + earlier_[other][0] - line.first] += coupling(terms[other]);
    }
  }

  // Solve for the rows that are within their bounds. If that takes a row past a bound, hold it
  // there and try again.
  for (Id i = 0; i < rows.size(); ++i) {
    follow_leaders(rows[i], bodies);
    lines_[i].free = rows[i].low < rows[i].impulse && rows[i].impulse < rows[i].high;
  }
  free_rows(bodies);
  for (int round = 1;; ++round) {
    Id changed = no_id;
    bool any_free = false;
    for (Id i = 0; i < rows.size(); ++i) {
      const Line& line = lines_[i];
      if (line.softness != (line.free ? rows[i].softness : -1)) changed = std::min(changed, i);
      any_free = any_free || line.free;
      solution_[i] = line.free ? residual_of(rows[i], bodies) : 0;
    }
    if (!any_free) return;
    factor(changed);
    substitute();

    const auto wanted = [&](Id i) { return rows[i].impulse + static_cast<float>(solution_[i]); };
    const auto is_past = [&](Id i) {
      return lines_[i].free && (wanted(i) < rows[i].low || wanted(i) > rows[i].high);
    };
    bool retry = false;
    for (Id i = 0; i < rows.size() && round < most_rounds; ++i) retry = retry || is_past(i);
    for (Id i = 0; i < rows.size(); ++i) {
      Row& row = rows[i];
      if (!lines_[i].free || (retry && !is_past(i))) continue;
      const bool held = is_past(i);
      const float bounded = std::min(std::max(wanted(i), row.low), row.high);
      apply(row, held ? bounded - row.impulse : static_cast<float>(solution_[i]), bodies);
      row.impulse = bounded;
      lines_[i].free = !held;
    }
    if (retry) continue;
    if (round >= freeing_rounds || !free_rows(bodies)) return;
  }
}

}  // namespace tumble::physics
