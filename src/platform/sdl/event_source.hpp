#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "platform/sdl/merged_devices.hpp"
#include "platform/sdl/text_input.hpp"

namespace tumble::platform {

/// Turns SDL's events into ours: numbers the fingers, and treats all gamepads as one.
class EventSource {
 public:
  /// Appends the events since the last call. `window` is the window's size, in the mouse's units.
  void poll(Vec2 window, std::vector<Event>& events);

  TextInput typing;

 private:
  struct Finger {
    std::int64_t device;
    std::int64_t id;
    friend bool operator==(Finger, Finger) = default;
  };

  void add_finger(const SDL_Event& event, std::vector<Event>& events);

  MergedDevices devices_;
  /// The fingers that are down, indexed by pointer id. Entry 0 is the mouse's, and is never used.
  std::array<std::optional<Finger>, most_pointers> fingers_;
};

}  // namespace tumble::platform
