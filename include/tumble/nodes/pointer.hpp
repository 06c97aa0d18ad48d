#pragma once

#include <tumble/core/geometry.hpp>

namespace tumble {

/// An event of the mouse or a finger. Each `down` is followed by any number of `move` events and
/// then exactly one `up` or `cancel`, all sent to the same listener.
struct Pointer {
  enum Phase {
    down,
    move,
    up,
    /// The press ended without a release: its node was removed or hidden, or the scene or the
    /// window's focus changed.
    cancel,
    /// The mouse moved with no button held. Only scenes receive this phase, not nodes.
    hover,
  };

  Phase phase = down;
  /// Which pointer this is. The mouse is 0, and fingers count from 1.
  int id = 0;
  /// The position in world coordinates, as the camera under the press shows the world. For a node
  /// of the HUD, it is in screen coordinates.
  Vec2 at{};
  /// The position at the previous event, in the same coordinates as `at`.
  Vec2 previous{};
  /// The position on the screen in design pixels, which no camera affects.
  Vec2 screen{};
};

}  // namespace tumble
