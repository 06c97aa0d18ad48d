#pragma once

#include <tumble/core/geometry.hpp>

namespace tumble {

/// The mouse or a finger. Each `down` is followed by any number of `move`s and then exactly one
/// `up` or `cancel`, all to the same listener.
struct Pointer {
  enum Phase {
    down,
    move,
    up,
    /// The press is void: its node was removed or hidden, or the scene or the focus changed.
    cancel,
    /// The mouse moved with no button held. Only scenes hear of this.
    hover,
  };

  Phase phase = down;
  /// The mouse is 0 and fingers count from 1.
  int id = 0;
  /// In the world, as the camera under the press shows it; for a node of the HUD, on the screen.
  Vec2 at{};
  /// Where it was at the last event, in the same terms.
  Vec2 previous{};
  /// In design pixels, whatever the camera does.
  Vec2 screen{};
};

}  // namespace tumble
