#pragma once

#include "runner/view/places.hpp"

namespace runner {

/// The parallax background: the sky, clouds, and ridges with what grows on them. More distant
/// things scroll more slowly.
class Scenery {
 public:
  /// If `is_still` is set, the background does not scroll, and only its colours change.
  Scenery(Scene& scene, bool is_still);
  Scenery(const Scenery&) = delete;
  Scenery& operator=(const Scenery&) = delete;

  void show(const RunnerBody& sprinter);

 private:
  struct Cloud {
    Node node;
    Vec2 start;
    /// The scrolling speed, as a share of the track's.
    float pace;
  };
  /// One stretch of a ridge. One that scrolls off is reused on the right.
  struct Stretch {
    Node node;
    std::size_t ridge;
    std::int64_t index = 0;
  };

  void draw(tumble::Pen& pen, const Stretch& stretch) const;

  bool is_still_;
  Place place_ = place_at(0);
  Node sky_;
  std::vector<Cloud> clouds_;
  std::vector<Stretch> stretches_;
};

}  // namespace runner
