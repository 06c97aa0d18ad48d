#pragma once

namespace tumble {

/// Rises only when a wrong result of the engine is corrected. Replays and proofs say which version
/// made them.
inline constexpr int simulation_version = 3;

}  // namespace tumble
