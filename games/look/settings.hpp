#pragma once

#include <tumble/app/game.hpp>

/// The player's saved settings, which all the games share.
namespace look {

/// Returns the volume setting for effects or music, from 0 to 1. It is 0 while they are muted.
float loudness(const tumble::Game& game, tumble::Volume which);
void set_loudness(tumble::Game& game, tumble::Volume which, float level);
/// Sets the volumes as the player last left them.
void apply_sound_settings(tumble::Game& game);
/// Adds on/off switches for sound and music, one on each side of `parent`'s origin.
void add_sound_switches(tumble::Game& game, tumble::Scene& scene, const tumble::Node& parent);

/// Whether reduced motion is on. Games then leave out shaking, parallax and decorative motion.
bool is_calm(const tumble::Game& game);
void set_calm(tumble::Game& game, bool calm);

}  // namespace look
