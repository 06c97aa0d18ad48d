#pragma once

#include <tumble/app/scene.hpp>
#include <tumble/levels/proof.hpp>

namespace tumble::kit {

/// Starts a job that plays replays of about `ticks` ticks. `step` plays one tick, and returns true
/// when the work is over. One tick of a crowded level can take milliseconds, so a step must never
/// play more.
Connection add_proving_job(Scene& scene, int ticks, std::function<bool()> step,
                           std::function<void()> on_done);

/// Verifies a level's proof as `verify` does, spread over frames. The rules must outlast the scene.
Connection check_proof(Scene& scene, const Rules& rules, const Level& level,
                       std::function<void(const Verdict&)> on_verdict);

}  // namespace tumble::kit
