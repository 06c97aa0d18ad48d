#pragma once

#include "runner/view/art.hpp"
#include "runner/view/session.hpp"

namespace runner {

/// The distance, the coins, the powers, the pause button, and the first seconds' advice.
class Hud {
 public:
  Hud(Scene& scene, const Session& session, std::function<void()> pause);

  void show(const Run& run);
  void hide_all_but_the_score() const;

 private:
  struct Power {
    Prize prize;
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
