#include "platform/sdl/merged_devices.hpp"

namespace tumble::platform {

void MergedDevices::press(std::int32_t device, int button, Key key, bool down,
                          std::vector<Event>& events) {
  std::set<Button>& holders = holders_.at(static_cast<std::size_t>(key));
  down ? void(holders.emplace(device, button)) : void(holders.erase({device, button}));
  if (down || holders.empty())
    events.push_back({down ? Event::Type::key_down : Event::Type::key_up, static_cast<int>(key)});
}

void MergedDevices::tilt(std::int32_t pad, int axis, float value, std::vector<Event>& events) {
  const auto index = static_cast<std::size_t>(axis);
  tilts_[pad].at(index) = value;
  float greatest = 0;
  for (const auto& [id, tilts] : tilts_) {
    if (std::abs(tilts.at(index)) > std::abs(greatest)) greatest = tilts.at(index);
  }
  events.push_back({Event::Type::axis, axis, {}, greatest});
}

void MergedDevices::unplug(std::int32_t pad, std::vector<Event>& events) {
  for (int key = 0; key < key_count; ++key) {
    std::set<Button>& holders = holders_.at(static_cast<std::size_t>(key));
    const auto is_its = [pad](const Button& button) { return button.first == pad; };
    if (std::erase_if(holders, is_its) > 0 && holders.empty())
      events.push_back({Event::Type::key_up, key});
  }
  for (int axis = 0; axis < axis_count; ++axis) tilt(pad, axis, 0, events);
  tilts_.erase(pad);
}

}  // namespace tumble::platform
