#pragma once

#include <tumble/app/game.hpp>

namespace arcade {

inline constexpr const char* home_scene = "home";

/// One game, as the home screen lists it.
struct Entry {
  /// The game's name on the command line.
  std::string name;
  std::string title;
  std::string about;
  tumble::Color color;
  std::function<void(tumble::Scene&, const tumble::Node& parent)> add_emblem;
  /// Returns a few words on the player's progress, or an empty string if there is none yet.
  std::function<std::string()> progress;
  /// Starts the game. `level` is the value of `--level`, and `autoplay` makes the game play itself.
  std::function<void(const std::optional<std::string>& level, bool autoplay)> start;
};

/// The games that the home screen lists, and what its other buttons do.
struct Home {
  std::vector<Entry> entries;
  std::function<void()> make;
  std::function<void()> show_levels;
  std::function<void()> show_settings;
  /// The tag of the button that was last chosen. It has the focus when the player comes back.
  std::string last{};
};

/// Builds the home screen, where the player chooses a game.
void show_home(tumble::Game& game, tumble::Scene& scene, Home& home);

}  // namespace arcade
