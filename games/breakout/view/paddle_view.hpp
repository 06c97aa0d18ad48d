#pragma once

#include "breakout/rules/match.hpp"
#include "breakout/view/art.hpp"

namespace breakout {

/// Shows the paddle, whose face watches the ball, and the floor bonus beneath it.
class PaddleView {
 public:
  explicit PaddleView(Scene& scene);

  void update(const Match& match);
  void show(const tumble::Event& event);

 private:
  void update_face(const Match& match);

  Node node_;
  Node shadow_;
  Node body_;
  Node glue_;
  std::array<Node, 2> cannons_;
  std::array<Node, 2> eyes_;
  std::array<Node, 2> pupils_;
  Sprite mouth_;
  Node gasp_;
  Node floor_;
  int sad_ticks_ = 0;
};

}  // namespace breakout
