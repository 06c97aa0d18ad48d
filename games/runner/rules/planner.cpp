#include "runner/rules/planner.hpp"

namespace runner {
namespace {

/// The numbers of ticks to try holding the button for. The first is a full jump, which is what most
/// people make, and the others are for where that fails.
constexpr std::array holds{18, 8, 3};
/// A jump that is made more than this many ticks before a crash or fall cannot avoid it.
constexpr int longest_lead = 48;

class Planner {
 public:
  Planner(int last_column, const tumble::physics::Mover::IsSolid& is_solid)
      : last_column_(last_column), is_solid_(is_solid) {}

  /// Completes a partial plan, whose `end` is as far as it has got.
  std::optional<Plan> finish(const Plan& so_far) const {
    Plan plan = so_far;
    while (step(plan.end)) {
      if (plan.end.column() > last_column_ && is_rested(plan.end)) return plan;
    }
    if (plan.count == plan.room.size()) return std::nullopt;
    const int mishap = plan.end.ticks();
    plan = so_far;
    while (plan.end.ticks() < mishap - longest_lead) step(plan.end);
    for (const int hold : holds) {
      if (auto finished = finish_by_jump(plan, mishap, hold)) return finished;
    }
    return std::nullopt;
  }

 private:
  /// Steps the sprinter, and returns false at a mishap: it has hit a wall or fallen below the
  /// floor.
  bool step(RunnerBody& sprinter) const {
    sprinter.step(is_solid_);
    return !sprinter.mover.contacts().right && sprinter.feet().y >= 0;
  }

  static bool is_rested(const RunnerBody& sprinter) {
    return sprinter.ticks_on_ground() >= rest_ticks;
  }

  /// Jumps now, and returns the sprinter once it has landed and rested, or nothing if the jump
  /// fails.
  std::optional<RunnerBody> leap(RunnerBody sprinter, int hold) const {
    if (!is_rested(sprinter)) return std::nullopt;
    const Jump jump{sprinter.ticks(), hold};
    do {
      jump.make(sprinter);
      if (!step(sprinter)) return std::nullopt;
    } while (!is_rested(sprinter) || sprinter.ticks() <= jump.tick + hold);
    return sprinter;
  }

  /// Finds each range of take-off ticks that gets past the mishap, and tries to complete the plan
  /// from the middle of that range.
  std::optional<Plan> finish_by_jump(const Plan& so_far, int mishap, int hold) const {
    RunnerBody now = so_far.end;
    RunnerBody run_start = now;
    while (now.ticks() <= mishap) {
      const std::optional<RunnerBody> rested = leap(now, hold);
      const bool works = rested && rested->ticks() > mishap;
      const int spare = now.ticks() - run_start.ticks() - take_off_window;
      step(now);
      if (works) continue;
      if (spare >= 0) {
        for (int i = 0; i < spare / 2; ++i) step(run_start);
        if (auto finished = finish_from_window(so_far, run_start, hold)) return finished;
      }
      run_start = now;
    }
    return std::nullopt;
  }

  /// Adds a jump and completes the plan. Take-offs from every tick of the window must end in the
  /// same state, so that the rest of the plan holds for them all.
  std::optional<Plan> finish_from_window(Plan plan, RunnerBody take_off, int hold) const {
    plan.room.at(plan.count++) = {take_off.ticks() + take_off_window / 2, hold};
    for (int i = 0; i < take_off_window; ++i, step(take_off)) {
      std::optional<RunnerBody> other = leap(take_off, hold);
      if (!other) return std::nullopt;
      if (i == 0) plan.end = *other;
      if (other->ticks() > plan.end.ticks()) std::swap(*other, plan.end);
      while (other->ticks() < plan.end.ticks()) {
        if (!step(*other)) return std::nullopt;
      }
      if (other->feet() != plan.end.feet() || !is_rested(*other)) return std::nullopt;
    }
    return finish(plan);
  }

  int last_column_;
  const tumble::physics::Mover::IsSolid& is_solid_;
};

}  // namespace

std::optional<Plan> plan_way(const RunnerBody& start, int last_column,
                             const tumble::physics::Mover::IsSolid& is_solid) {
  return Planner{last_column, is_solid}.finish({start});
}

}  // namespace runner
