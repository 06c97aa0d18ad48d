#include "runner/rules/run.hpp"

namespace runner {
namespace {

using tumble::Level;
using tumble::Moves;

constexpr double usual_distance = 300;

/// Returns a level's course, and caches the last one. The solver replays one course thousands of
/// times, and generating it costs more than running it.
std::shared_ptr<Course> course_for(const Level& level) {
  thread_local std::shared_ptr<Course> last;
  if (!last || last->def() != course_of(level)) {
    last = std::make_shared<Course>(course_of(level));
    // Generate the whole course now, so that a run that is handed to another thread only reads it.
    last->column(last->def().distance.value_or(0) + 128);
  }
  return last;
}

/// Proposes the course's own planned jumps at first. After that, it proposes the best moves with
/// one jump a little earlier or later.
Moves propose(const Level& level, const Moves& best, tumble::Random& random) {
  Moves moves = best;
  if (moves.size() >= 2) {
    const auto first =
        2 * static_cast<std::size_t>(random.integer(0, static_cast<int>(moves.size()) / 2 - 1));
    const int shift = random.integer(-3, 3);
    for (const std::size_t i : {first, first + 1})
      moves[i].tick = std::max(0, moves[i].tick + shift);
    return moves;
  }
  moves.clear();
  const std::shared_ptr<Course> course = course_for(level);
  RunnerBody clock{course->def().at_top_speed};
  while (clock.first_column() < course->def().distance)
    clock.step([](Cell cell) { return cell.y < 0; });
  for (int number = 0; course->jump(number).tick < clock.ticks(); ++number) {
    const auto [tick, hold] = course->jump(number);
    moves.insert(moves.end(), {{tick, press}, {tick + hold, release}});
  }
  return moves;
}

}  // namespace

CourseDef course_of(const Level& level) {
  return {level.seed, tumble::value_of(level.fields, "speed", 0) == 1,
          static_cast<int>(tumble::value_of(level.fields, "distance", usual_distance))};
}

const tumble::Rules& rules() {
  static const tumble::Rules made = [] {
    tumble::Rules runner{.name = "runner"};
    runner.moves = {{"press"}, {"release"}};
    runner.fields = {{.name = "distance",
                      .min = shortest_distance,
                      .max = longest_distance,
                      .initial = usual_distance},
                     {.name = "speed", .choices = {"rising", "top"}}};
    runner.start = [](const Level& level) { return std::make_unique<Run>(course_for(level)); };
    runner.propose = propose;
    return runner;
  }();
  return made;
}

}  // namespace runner
