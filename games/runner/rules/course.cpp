#include "runner/rules/course.hpp"

namespace runner {
namespace {

constexpr std::size_t columns_remembered = 512;
/// Coins are held back until there are enough to mark about this many columns of a jump's arc.
constexpr int shortest_trail = 5;
constexpr int longest_flat = 60;

}  // namespace

Course::Course(const CourseDef& def)
    : def_(def),
      chance_(static_cast<std::uint64_t>(def.seed)),
      columns_(columns_remembered + static_cast<std::size_t>(def.distance.value_or(0))),
      jumps_(columns_.size() / 2),
      scout_(def.at_top_speed) {
  set_pieces();  // The maps are read now, and not in the middle of a run.
}

Column Course::column(int index) {
  while (index >= finished_) extend();
  return index < 0 ? Column{} : slot(index);
}

Jump Course::jump(int number) {
  while (number >= jump_count_) extend();
  return jumps_[static_cast<std::size_t>(number) % jumps_.size()];
}

bool Course::is_solid(Cell cell) {
  return (cell.x >= 0 && cell.x < laid_ ? slot(cell.x) : Column{}).is_solid(cell.y);
}

std::span<const Column> Course::propose() {
  const float roll = chance_.range(0, 1);
  if (roll < gap_chance) {
    proposal_.fill({.has_floor = false});
    return proposal_;
  }
  if (roll < gap_chance + wall_chance) {
    proposal_[0] = {.blocks = (1U << static_cast<unsigned>(chance_.integer(1, 3))) - 1};
    return std::span{proposal_}.first(1);
  }
  if (roll >= gap_chance + wall_chance + set_piece_chance || laid_ < 3 * run_up) return {};
  return set_pieces()[static_cast<std::size_t>(
      chance_.integer(0, static_cast<int>(set_pieces().size()) - 1))];
}

// Proposes an obstacle at each column in turn, until there is one that the scout can clear.
void Course::extend() {
  const tumble::physics::Mover::IsSolid solid = [this](Cell cell) { return is_solid(cell); };
  std::optional<Plan> plan;
  while (!plan) {
    const int start = laid_;
    const bool is_open = start >= run_up && start > scout_.column() + 1;
    const std::span<const Column> proposal = is_open ? propose() : std::span<const Column>{};
    for (const Column& column : proposal) slot(laid_++) = column;
    if (!proposal.empty() || start > finished_ + longest_flat)
      plan = plan_way(scout_, laid_, solid);
    if (plan) break;
    slot(start) = {};
    laid_ = start + 1;
  }
  while (laid_ < plan->end.column()) slot(laid_++) = {};
  for (const Jump& jump : plan->jumps())
    jumps_[static_cast<std::size_t>(jump_count_++) % jumps_.size()] = jump;
  lay_prizes(*plan);
  scout_ = plan->end;
  finished_ = laid_;
}

// Places prizes on the planned path: coins along the arc of a jump, or else singly on the ground.
void Course::lay_prizes(const Plan& plan) {
  const tumble::physics::Mover::IsSolid solid = [this](Cell cell) { return is_solid(cell); };
  for (int index = finished_; index < laid_; ++index)
    coins_ += slot(index).prize == Pickup::coin ? 1 : 0;
  RunnerBody tracer = scout_;
  std::optional<int> trail;
  for (int index = std::max(finished_, run_up / 2); index < laid_; ++index) {
    // Advance the tracer to the middle of the column.
    while (tracer.mover.position({index, 0}).x < tile / 2.0F - 4) {
      for (const Jump& jump : plan.jumps()) jump.make(tracer);
      tracer.step(solid);
    }
    const bool is_on_ground = tracer.mover.contacts().ground;
    const int owed = index / columns_to_a_coin - coins_;
    if (is_on_ground) trail.reset();
    if (!is_on_ground && !trail) trail = owed >= shortest_trail - 1 ? 2 * shortest_trail : 0;
    Column& column = slot(index);
    if (column.prize != Pickup::none) continue;
    column.prize_height = tracer.feet().y + legs.size.y / 2 + 4;
    if (is_on_ground && index >= next_power_) {
      column.prize = static_cast<Pickup>(chance_.integer(2, 4));
      next_power_ = index + columns_to_a_power;
    } else if (is_on_ground ? owed > 0 && chance_.chance(0.1F) : trail > 0) {
      column.prize = Pickup::coin;
      ++coins_;
      if (trail) --*trail;
    }
  }
}

}  // namespace runner
