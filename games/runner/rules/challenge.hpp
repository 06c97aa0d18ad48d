#pragma once

#include "runner/rules/run.hpp"

namespace runner {

/// A recording of a run, which can be replayed as a ghost.
struct Record {
  int distance = 0;
  /// The ticks at which the button was pressed and released, alternately.
  std::vector<int> ticks{};
};

/// Makes a level from a course up to where a run got, with that run as its proof. The level is
/// shortened until the rules allow it and `fits` accepts it. Returns nothing if the run was too
/// short for any level.
std::optional<tumble::Level> challenge_of(const CourseDef& course, const Record& run,
                                          const std::function<bool(const tumble::Level&)>& fits);
/// Returns the run that is stored in a level's proof.
Record record_of(const tumble::Level& level);

}  // namespace runner
