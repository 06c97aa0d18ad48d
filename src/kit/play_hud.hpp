#pragma once

#include "kit/puzzle_state.hpp"

namespace tumble::kit {

/// The HUD of the play screen: the buttons and stars at the screen's edges, and the list of keys
/// beside the level. It also keeps all of the level's rows in the camera's view.
class PlayHud {
 public:
  struct Actions {
    std::function<void()> retry;
    /// Shows a hint. It is null if the level has no proof.
    std::function<void()> hint;
    std::function<void(bool held)> rewind;
  };

  PlayHud(Puzzle::State& puzzle, Scene& scene, const Actions& actions);

  void show(const Outcome& outcome, bool rewinding);

 private:
  void add_buttons(const Actions& actions);
  void add_title();
  void add_prompt();
  void fit();

  Puzzle::State& puzzle_;
  Scene& scene_;
  ThemedUi ui_;
  Rect field_;
  Node bar_;
  Node keys_;
  Node prompt_;
  Node haze_;
  Button leave_;
  Button hint_;
  Button rewind_;
  Button retry_;
  Node number_;
  Node star_row_;
  std::array<Node, 3> stars_;
  int stars_shown_ = 0;
  bool is_retry_ = false;
};

}  // namespace tumble::kit
