#pragma once

#include "breakout/view/bricks_view.hpp"
#include "breakout/view/controls.hpp"
#include "breakout/view/effects.hpp"
#include "breakout/view/hud.hpp"
#include "breakout/view/movers_view.hpp"
#include "breakout/view/paddle_view.hpp"
#include "look/pause.hpp"

namespace breakout {

/// The scene of one level: it ticks the match, and passes what happened to each of the views.
class Play {
 public:
  Play(tumble::Game& game, Scene& scene, Campaign& campaign);

 private:
  void tick();
  void show_state();
  void finish();
  void pause();
  void save();

  tumble::Game& game_;
  Scene& scene_;
  Campaign& campaign_;
  Match match_;
  MoveLog moves_;
  Controls controls_;
  BricksView bricks_;
  PaddleView paddle_;
  MoversView movers_;
  Effects effects_;
  Hud hud_;
  look::Pause pause_;
};

}  // namespace breakout
