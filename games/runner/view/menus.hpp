#pragma once

#include "runner/view/session.hpp"

namespace runner {

void show_pause(tumble::Game& game, tumble::Scene& scene, Session& session);
/// `best` is the best distance on this course before this run.
void show_result(tumble::Game& game, tumble::Scene& scene, Session& session, const Run& run,
                 const Record& record, int best);

}  // namespace runner
