#include "physics/dynamics/effort.hpp"

#include <bit>

#include "physics/dynamics/batches.hpp"

namespace tumble::physics {
namespace {

constexpr int fewest_substeps = 4;
constexpr int most_substeps = 128;
/// An island's size times its substeps is held to this, if that leaves it the fewest.
constexpr Id budget = 40'000;
/// An island larger than this is never solved twice in a tick, unless a bullet needs it.
constexpr Id largest_to_retry = 600;

/// In contacts, which are the cheapest to solve.
Id size_of(const Island& island) {
  return island.contacts.count + 4 * (island.joints.count + island.tethers.count);
}

int within_budget(const State& state, const Island& island, int wanted) {
  const auto affordable = static_cast<int>(std::bit_floor(budget / size_of(island)));
  return std::max({std::min({wanted, affordable, most_substeps}), fewest_substeps, state.least_substeps});
}

/// The deepest overlap that an island's contacts may have at rest.
float tolerated_overlap(const State& state, const StepScratch& scratch, const Island& island) {
  float tolerated = state.tolerances.slop();
  if (island.bodies.count < 2) return tolerated;
  float gravity = 0;
  float stoutness = no_point;
  for (const Id id : island.bodies.of(scratch.island_bodies)) {
    const RigidBody& body = state.bodies[id];
    gravity = std::max(gravity, std::abs(body.gravity_scale));
    stoutness = std::min(stoutness, body.thickness * body.thickness / body.extent);
  }
  // A column of n bodies buckles when the overlap at its foot nears their stoutness over n². The
  // load tells how tall a column the island may hold.
  const float weight = 2 * gravity * length(state.gravity);
  const auto count = static_cast<float>(island.bodies.count);
  const float height = island.strain.load < weight * count ? island.strain.load / weight : count;
  return height > 1 ? std::min(tolerated, stoutness / (height * height)) : tolerated;
}

/// The factor, a power of two, that brings an error down by `excess` if it falls with its square.
int factor_for(float excess) {
  int factor = 1;
  while (factor < most_substeps && static_cast<float>(factor * factor) < excess) factor *= 2;
  return factor;
}

}  // namespace

void choose_effort(const State& state, const StepScratch& scratch, Island& island) {
  island.may_retry = size_of(island) <= largest_to_retry;
  if (size_of(island) == 0) return;
  int wanted = 0;
  for (const Id id : island.bodies.of(scratch.island_bodies))
    wanted = std::max<int>({wanted, state.bodies[id].substeps, scratch.motions[id].substeps});
  island.substeps = within_budget(state, island, wanted);
}

Effort judge_effort(const State& state, const StepScratch& scratch, const Island& island) {
  if (size_of(island) == 0) return {0, false};
  const int substeps = island.substeps;
  if (within_budget(state, island, most_substeps) == within_budget(state, island, 0)) return {substeps, false};
  const Strain& strain = island.strain;
  const float seconds = tick_seconds / static_cast<float>(substeps);

  // Each of these is 1 at the most that is tolerated, and falls with the square of the substeps. An
  // overlap counts only if the load explains it, and not if the game made two bodies in one place.
  const float tolerated = strain.load > 0 ? tolerated_overlap(state, scratch, island) : 1;
  const float by_load = strain.load * seconds * seconds * (contact_leak / contact_push) / tolerated;
  const float by_overlap = std::min(by_load, strain.overlap / tolerated);
  const float by_spring = strain.spring_rate * seconds * strain.spring_rate * seconds / 0.05F;
  float by_spin = 0;
  for (const Id id : island.bodies.of(scratch.island_bodies)) {
    const float turn = scratch.motions[id].velocity.angle * seconds;
    if (state.bodies[id].arm > 0) by_spin = std::max(by_spin, turn * turn / 0.06F);
  }
  const float sudden = std::max(strain.sinking / (3 * state.tolerances.slop()), strain.joint_error_growth / 3);
  const float excess = std::max({by_overlap, by_spring, by_spin, sudden, std::min(strain.joint_error, 4.0F)});
  if (excess > 1) {
    const int more = within_budget(state, island, substeps * factor_for(excess));
    return {more, more > substeps && (sudden > 1 || by_spin > 4)};
  }
  const bool eases = std::max({by_load, by_spring, by_spin, sudden, strain.joint_error, strain.joint_load}) < 0.1F;
  return {eases ? substeps / 2 : substeps, false};
}

}  // namespace tumble::physics
