#pragma once

#include "runner/view/art.hpp"

namespace runner {

/// The parallax background of clouds, hills and trees. More distant ones scroll more slowly.
class Scenery {
 public:
  /// If `is_still` is set, the background does not scroll.
  Scenery(Scene& scene, bool is_still);

  void show(const RunnerBody& sprinter) const;

 private:
  struct Item {
    Node node;
    Vec2 start;
    /// The item's scrolling speed, as a share of the track's.
    float pace;
  };

  std::vector<Item> items_;
};

}  // namespace runner
