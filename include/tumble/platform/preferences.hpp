#pragma once

#include <string>

namespace tumble {

/// The player's system settings at the start of the game. A run with no player, such as a headless
/// one, gets the defaults.
struct Preferences {
  /// The system's language, as a tag such as `en`, `pt-BR` or `zh-CN`.
  std::string language{};
  /// Whether the player has asked for less shaking and sliding. Only browsers report this.
  bool reduced_motion = false;
  /// Whether `Game::toggle_full_screen` works on this system.
  bool has_full_screen = false;
  /// Whether the main pointer is a finger, as on a phone or a tablet. There is then seldom a
  /// keyboard.
  bool is_touch_screen = false;
};

}  // namespace tumble
