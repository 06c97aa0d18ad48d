// Prints what copying an attempt gains for rewinding and for the solver, beside playing again.
#include <chrono>
#include <cstdio>

#include <tumble/levels/level_file.hpp>
#include <tumble/levels/solver.hpp>

#include "chick/rules/levels.hpp"
#include "chick/rules/pieces.hpp"
#include "core/bytes.hpp"
#include "kit/rewindable_attempt.hpp"
#include "rope/rules/levels.hpp"
#include "rope/rules/pieces.hpp"
#include "support/uncopyable.hpp"

namespace {

using namespace tumble;

constexpr int ten_minutes = 10 * 60 * 60;

template <class Work>
double milliseconds_of(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

Level level_of(const EmbeddedFile& file, const Rules& rules) {
  return read_level(Bytes{file.bytes}.view(), "level", rules);
}

/// Plays ten minutes in which the candy is never let go, but each puff and rail is worked often.
void play_ten_minutes(kit::RewindableAttempt& attempt, const Level& level) {
  for (int tick = 0; tick < ten_minutes; ++tick) {
    for (int piece = 0; tick % 120 == 0 && piece < std::ssize(level.pieces); ++piece) {
      attempt.apply(rope::puff, {piece});
      attempt.apply(rope::slide, {piece, tick % 240 / 2});
    }
    attempt.tick();
  }
}

/// Returns the slowest frame of holding rewind for this many ticks and then letting go.
double slowest_frame(kit::RewindableAttempt& attempt, int ticks) {
  double slowest = 0;
  for (int frame = 0; frame < ticks / 2; ++frame)
    slowest =
        std::max(slowest, milliseconds_of([&] { attempt.step_back() && attempt.step_back(); }));
  return std::max(slowest, milliseconds_of([&] { attempt.resume(); }));
}

void bench_rewind() {
  const Rules slow_rules = without_copies(rope::rules());
  std::array<double, 3> slowest{};
  for (const EmbeddedFile& file : rope::level_files()) {
    const Level level = level_of(file, rope::rules());
    kit::RewindableAttempt quick{rope::rules(), level};
    kit::RewindableAttempt slow{slow_rules, level};
    play_ten_minutes(quick, level);
    play_ten_minutes(slow, level);
    slowest[0] = std::max(slowest[0], slowest_frame(quick, 34));
    slowest[1] = std::max(slowest[1], slowest_frame(slow, 34));
    slowest[2] = std::max(slowest[2], slowest_frame(quick, ten_minutes));
  }
  std::printf(
      "The slowest frame of a rewind after ten minutes, over all rope levels:\n"
      "  half a second back: %.2f ms from a copy, %.0f ms by playing again\n"
      "  all the way back: %.2f ms from copies\n",
      slowest[0], slowest[1], slowest[2]);
}

void bench_solver(const Rules& rules, std::span<const EmbeddedFile> files, int tries) {
  std::array<double, 2> total{};
  for (const EmbeddedFile& file : files) {
    Solver quick{rules, level_of(file, rules)};
    Solver slow{without_copies(rules), level_of(file, rules)};
    total[0] += milliseconds_of([&] { quick.run(tries, 1); });
    total[1] += milliseconds_of([&] { slow.run(tries, 1); });
  }
  std::printf(
      "%d tries of each %s level: %.0f ms from copies, %.0f ms by playing again (%.2f times)\n",
      tries, rules.name.c_str(), total[0], total[1], total[1] / total[0]);
}

}  // namespace

int main() {
  bench_rewind();
  bench_solver(rope::rules(), rope::level_files(), 1000);
  bench_solver(chick::rules(), chick::level_files(), 64);
}
