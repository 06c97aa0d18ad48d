#pragma once

namespace tumble {

/// The fixed rate of the simulation, whatever the display's frame rate.
inline constexpr int ticks_per_second = 60;

/// The fixed time step: the seconds that pass in one tick.
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

}  // namespace tumble
