#pragma once

#include "runner/view/session.hpp"

namespace runner {

/// Builds the pause menu, in a scene that is pushed over the game.
void show_pause(tumble::Game& game, tumble::Scene& scene, Session& session);
/// Shows the results card after a run. `best` is the best distance on this course before that run.
void show_result(tumble::Game& game, tumble::Scene& scene, Session& session, const Run& run,
                 const Record& record, int best);

}  // namespace runner
