#pragma once

#include <cmath>
#include <cstdint>
#include <string_view>

#include <tumble/core/time.hpp>

#include "core/check.hpp"

namespace tumble {

/// A time in thousandths of a tick. Integers keep timers and actions from drifting, and make 0.1 s
/// exactly six ticks, which a float cannot.
using Duration = std::int64_t;
inline constexpr Duration one_tick = 1000;

inline Duration to_duration(std::string_view field, float seconds) {
  return std::llround(double{check::not_negative(field, seconds)} * ticks_per_second * one_tick);
}

}  // namespace tumble
