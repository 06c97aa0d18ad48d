#include "kit/workshop/proof_jobs.hpp"

#include <tumble/core/error.hpp>

#include "levels/proof_check.hpp"

namespace tumble::kit {
namespace {

struct Check {
  Check(const Rules& rules, Level given) : level(std::move(given)), check(rules, level) {}

  Level level;
  ProofCheck check;
  std::optional<Verdict> failure;
};

}  // namespace

Connection add_proving_job(Scene& scene, int ticks, std::function<bool()> step,
                           std::function<void()> on_done) {
  return scene.job({.step = [step = std::move(step)] { return step() ? 1.0F : 0.0F; },
                    .budget = 0.004F,
                    .on_done = std::move(on_done),
                    .unclocked_steps = std::clamp(ticks / 300, 8, 1000)});
}

Connection check_proof(Scene& scene, const Rules& rules, const Level& level,
                       std::function<void(const Verdict&)> on_verdict) {
  const auto check = std::make_shared<Check>(rules, level);
  const auto step = [check] {
    try {
      return check->check.advance();
    } catch (const Error& error) {
      check->failure = Verdict{.reason = error.what()};
      return true;
    }
  };
  const bool has_moves = level.proof && !level.proof->moves.empty();
  const int last = has_moves ? std::clamp(level.proof->moves.back().tick, 0, rules.most_ticks) : 0;
  return add_proving_job(scene, last + rules.patience, step, [check, done = std::move(on_verdict)] {
    done(check->failure.value_or(check->check.verdict()));
  });
}

}  // namespace tumble::kit
