#pragma once

#include <tumble/app/game.hpp>

namespace arcade {

/// Returns the Chinese glyphs, for `Game::embed`. The web build has none, as it uses the browser's.
std::span<const tumble::EmbeddedFile> glyphs();
/// Returns the Simplified Chinese translations of all of the arcade's text.
const tumble::Value& chinese();

/// Whether the player chose Chinese or, if they have made no choice, their system is in Chinese.
bool speaks_chinese(const tumble::Game& game);
void apply_language(tumble::Game& game);
void choose_language(tumble::Game& game, bool is_chinese);

}  // namespace arcade
