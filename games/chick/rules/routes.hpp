#pragma once

#include <tumble/nav/path_finder.hpp>

#include "chick/rules/level_bodies.hpp"

namespace chick {

/// The ways through the air round a yard's ground and boulders. They take no account of the line.
class Routes {
 public:
  explicit Routes(const LevelBodies& level_bodies);

  /// Looks afresh at what is in the way, as boulders move.
  void survey(const LevelBodies& level_bodies);
  /// Makes `route` the places to fly through, last first. It is empty if there is no way.
  void plan(Vec2 from, Vec2 to, std::vector<Vec2>& route);

 private:
  /// The nearest that is open.
  tumble::Cell cell_near(Vec2 point) const;

  tumble::nav::PathFinder finder_;
};

}  // namespace chick
