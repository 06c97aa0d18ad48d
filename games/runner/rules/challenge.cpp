#include "runner/rules/challenge.hpp"

#include <tumble/core/format.hpp>

namespace runner {

std::optional<tumble::Level> challenge_of(const CourseDef& course, const Record& run,
                                          const std::function<bool(const tumble::Level&)>& fits) {
  const int furthest = std::min(run.distance, longest_distance);
  // `made_by[d]` is how many moves had been made when the runner reached distance d alive.
  std::vector<std::size_t> made_by{0};
  Run again{std::make_shared<Course>(course)};
  tumble::Moves moves;
  while (again.distance() < furthest && again.outcome().status == tumble::Outcome::playing) {
    while (moves.size() < run.ticks.size() && run.ticks[moves.size()] <= again.sprinter().ticks()) {
      moves.push_back({again.sprinter().ticks(), moves.size() % 2 == 0 ? press : release});
      again.apply(moves.back());
    }
    again.tick();
    if (again.outcome().status != tumble::Outcome::lost)
      made_by.resize(static_cast<std::size_t>(again.distance()) + 1, moves.size());
  }

  tumble::Level level{.game = rules().name, .seed = course.seed};
  level.fields["speed"] = course.at_top_speed ? 1 : 0;
  for (int distance = std::min(furthest, static_cast<int>(made_by.size()) - 1);
       distance >= shortest_distance; distance -= 1 + distance / 100) {
    moves.resize(made_by[static_cast<std::size_t>(distance)]);
    level.title = tumble::formatted("Race me to {} m", distance);
    level.fields["distance"] = distance;
    level.proof = tumble::Proof{rules().version, moves};
    if (fits(level)) return level;
  }
  return std::nullopt;
}

Record record_of(const tumble::Level& level) {
  Record record{course_of(level).distance.value_or(0)};
  if (!level.proof) return {};
  for (const tumble::Move& move : level.proof->moves) record.ticks.push_back(move.tick);
  return record;
}

}  // namespace runner
