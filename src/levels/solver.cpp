#include <tumble/levels/solver.hpp>

#include <tumble/core/error.hpp>

#include "levels/hill_climber.hpp"

namespace tumble {

struct Solver::State {
  Rules rules;
  Level level;
  std::uint32_t seed;
  HillClimber climber{rules,
                      level,
                      {.seed = seed,
                       .climbs = 32,
                       .most_idle_tries = 160,
                       .polish = HillClimberDef::trim_and_measure_leeway}};
};

Solver::Solver(Rules rules, Level level, std::uint32_t seed)
    : state_(new State{std::move(rules), std::move(level), seed}) {
  if (!state_->rules.propose)
    throw Error("game \"{}\" has no solver: its rules `propose` nothing", state_->rules.name);
  state_->level.proof.reset();
}

Solver::~Solver() = default;

void Solver::run(int tries, int threads) { state_->climber.run(tries, threads); }
std::int64_t Solver::tries() const { return state_->climber.tries(); }
bool Solver::is_finished() const { return state_->climber.has_perfect_win(); }

std::optional<Solution> Solver::best() const {
  const Win* win = state_->climber.best();
  if (!win) return std::nullopt;
  return Solution{win->played.moves, win->stars(), win->leeway};
}

}  // namespace tumble
