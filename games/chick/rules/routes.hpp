#pragma once

#include <tumble/nav/path_finder.hpp>

#include "chick/rules/level_bodies.hpp"

namespace chick {

/// Finds paths for enemies through the air, round a level's ground and boulders. The paths ignore
/// the player's line.
class Routes {
 public:
  explicit Routes(const LevelBodies& level_bodies);

  /// Rebuilds the grid of obstacles, which goes out of date as boulders move.
  void survey(const LevelBodies& level_bodies);
  /// Fills `route` with the waypoints to fly through, last first. It is empty if there is no path.
  void plan(Vec2 from, Vec2 to, std::vector<Vec2>& route);

 private:
  /// Returns the nearest open cell among the one under the point and its neighbours.
  tumble::Cell cell_near(Vec2 point) const;

  tumble::nav::PathFinder finder_;
};

}  // namespace chick
