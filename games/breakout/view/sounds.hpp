#pragma once

#include <span>

#include <tumble/audio/audio.hpp>
#include <tumble/levels/rules.hpp>

namespace breakout {

/// Plays the sounds of one tick's events.
void play_sounds(tumble::Audio& audio, std::span<const tumble::Event> events);

}  // namespace breakout
