#pragma once

#include <tumble/core/geometry.hpp>

namespace tumble::platform {

struct Event {
  enum class Type {
    pointer_down,
    pointer_move,
    pointer_up,
    pointer_cancel,
    key_down,
    key_up,
    axis,
    focus_lost,
    focus_gained,
    quit,
  };

  Type type;
  /// A pointer (the mouse is 0, and fingers count from 1), a `Key` or an `Axis`.
  int id = 0;
  /// A pointer's place as a share of the window, from its lower left corner.
  Vec2 at{};
  float value = 0;
};

/// The mouse and ten fingers.
inline constexpr int most_pointers = 11;

}  // namespace tumble::platform
