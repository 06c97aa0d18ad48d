#pragma once

namespace tumble {

inline constexpr int ticks_per_second = 60;
/// The time that passes in one tick, on every display.
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

}  // namespace tumble
