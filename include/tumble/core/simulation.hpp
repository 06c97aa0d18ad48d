#pragma once

namespace tumble {

/// The version of the engine's simulation. It rises only when a wrong result is corrected. Replays
/// and proofs record the version that made them.
inline constexpr int simulation_version = 3;

}  // namespace tumble
