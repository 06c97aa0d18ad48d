#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "platform/event.hpp"
#include "platform/key_table.hpp"

namespace tumble::platform {

/// Merges all keyboards and gamepads into one of each. A `Key` is down while any button that maps
/// to it is down, such as either Shift or any pad's A. An axis has the greatest tilt of any pad's.
class MergedDevices {
 public:
  /// The device id of the keyboard. No gamepad has this instance id.
  static constexpr std::int32_t keyboard = -1;

  /// Records that a button went down or up. `button` is the device's own number for it.
  void press(std::int32_t device, int button, Key key, bool down, std::vector<Event>& events);
  void tilt(std::int32_t pad, int axis, float value, std::vector<Event>& events);
  void unplug(std::int32_t pad, std::vector<Event>& events);

 private:
  using Button = std::pair<std::int32_t, int>;

  std::array<std::set<Button>, key_count> holders_;
  std::map<std::int32_t, std::array<float, axis_count>> tilts_;
};

}  // namespace tumble::platform
