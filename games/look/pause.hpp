#pragma once

#include <tumble/app/game.hpp>

namespace look {

/// Pauses an action game by pushing a pause scene over it. The game resumes in slow motion, to give
/// the player time to get ready.
class Pause {
 public:
  Pause(tumble::Game& game, tumble::Scene& scene, std::string_view pause_scene);
  Pause(const Pause&) = delete;
  Pause& operator=(const Pause&) = delete;

  /// Pauses the game. Returns false if it is already paused.
  bool begin(bool comes_back_slowly = true);
  /// Call this at the start of each tick, and skip the tick if it returns false.
  bool tick();

 private:
  tumble::Game& game_;
  tumble::Scene& scene_;
  std::string pause_scene_;
  /// The time scale at which to resume. It is set only while the game is paused.
  std::optional<float> speed_on_return_;
};

}  // namespace look
