#pragma once

#include <tumble/app/game.hpp>
#include <tumble/kit/theme.hpp>

#include "look/palette.hpp"

namespace look {

inline constexpr const char* tap_sound = "look/tap.ogg";
inline constexpr const char* star_sound = "look/chime.ogg";
inline constexpr const char* win_sound = "look/clear.ogg";

/// Returns the art and sounds that all the games share, for `Game::embed`.
std::span<const tumble::EmbeddedFile> asset_files();

/// Adds a panel that looks like card, with an inked edge and a shadow, centred on its node.
tumble::Node add_card(tumble::Scene& scene, const tumble::Node& parent, tumble::Vec2 at,
                      tumble::Vec2 size);
/// Adds a button in the arcade's crayon and ink style. The definition must have a size.
tumble::Button add_button(tumble::Scene& scene, tumble::ButtonDef def);
/// Adds the standard pause button. The definition need only give its position, parent and action.
tumble::Button add_pause_button(tumble::Scene& scene, tumble::ButtonDef def);
tumble::Node add_star(tumble::Scene& scene, const tumble::Node& parent, tumble::Vec2 at,
                      float radius);
void play_music(tumble::Game& game, std::string_view name);
/// Switches scene with the arcade's fade, or with a cut if this is the first scene.
void go(tumble::Game& game, std::string_view scene);

/// Formats a number with thousands separators, as in `12,345`.
std::string with_commas(int number);

/// Returns a theme that gives the kit's screens the arcade's colours, buttons, cards and sounds.
/// The hills behind a level have this colour.
tumble::kit::Theme theme(tumble::Game& game, tumble::Color hills = green);

}  // namespace look
