#pragma once

#include "runner/view/art.hpp"
#include "runner/view/session.hpp"

namespace runner {

/// Shows the distance, coins, power-ups and pause button, and the instructions at the start.
class Hud {
 public:
  Hud(Scene& scene, const Session& session, std::function<void()> pause);

  void show(const Run& run);
  /// Lets the instructions fade, a few seconds from now.
  void fade_advice(const Session& session) const;
  void hide_all_but_the_score() const;

 private:
  struct Power {
    Pickup prize;
    Node badge;
    Node bar;
  };

  tumble::Label distance_;
  tumble::Label coins_;
  Node pause_;
  Node advice_;
  std::vector<Power> powers_;
};

}  // namespace runner
