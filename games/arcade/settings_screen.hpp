#pragma once

#include <tumble/app/game.hpp>

namespace arcade {

inline constexpr const char* settings_scene = "settings";

/// Builds the settings screen: volumes, reduced motion, language and full screen.
void show_settings(tumble::Game& game, tumble::Scene& scene, std::function<void()> leave);

}  // namespace arcade
