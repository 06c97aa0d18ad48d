#pragma once

#include "runner/view/places.hpp"

namespace runner {

/// The parallax background: the sky, clouds, and ridges with what grows on them. More distant
/// things scroll more slowly.
class Scenery {
 public:
  /// If `is_still` is set, the background does not scroll, and only its colours change.
  Scenery(Scene& scene, bool is_still);

  void show(const RunnerBody& sprinter);

 private:
  struct Cloud {
    Node node;
    Vec2 start;
    /// The scrolling speed, as a share of the track's.
    float pace;
  };
  /// One stretch of a ridge. One that scrolls off is built again on the right.
  struct Stretch {
    Node node;
    Node fill{};
    Node edge{};
    std::optional<std::int64_t> index{};
  };

  void build(Stretch& stretch, std::size_t layer, std::int64_t index) const;

  Scene& scene_;
  bool is_still_;
  Node sky_;
  std::vector<Cloud> clouds_;
  std::vector<Stretch> stretches_;
};

}  // namespace runner
