#pragma once

#include "breakout/view/art.hpp"
#include "breakout/view/campaign.hpp"

namespace breakout {

/// Shows the score, lives and level above the field, the active bonuses below it, and the text that
/// appears before a serve.
class Hud {
 public:
  Hud(const tumble::Game& game, Scene& scene, const Campaign& campaign,
      std::function<void()> pause);

  void update(const Match& match);

 private:
  struct Countdown {
    Badge badge;
    Node bar;
  };

  void add_greeting(const tumble::Game& game, Scene& scene, const Campaign& campaign);
  void update_countdowns(const Match& match);

  int best_;
  int score_shown_;
  float score_room_;
  int lives_shown_ = 0;
  tumble::Label score_;
  tumble::Label best_label_;
  std::array<Node, most_lives> hearts_;
  std::vector<Countdown> countdowns_;
  Node pause_button_;
  /// The greeting shows until the level's first serve. The prompt shows before every serve.
  Node greeting_;
  Node prompt_;
};

}  // namespace breakout
