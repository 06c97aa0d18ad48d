#pragma once

#include "breakout/rules/match.hpp"
#include "breakout/view/art.hpp"
#include "breakout/view/view_pool.hpp"

namespace breakout {

/// Shows the balls, falling bonuses and laser bolts.
class MoversView {
 public:
  explicit MoversView(Scene& scene);

  void update(const Match& match);

 private:
  static constexpr std::size_t trail_length = 7;

  struct BallLook {
    Node node;
    Node disc;
    Node halo;
    std::array<Node, trail_length> trail;
    /// The ball's position on each of the last few ticks, latest first, for its trail.
    std::array<Vec2, trail_length> past{};
    Vec2 heading{};
    float squash = 0;
  };
  struct BoltLook {
    Node node;
  };

  static BallLook make_ball(Scene& scene);
  static void show_ball(BallLook& parts, const Ball& ball, bool energy);

  ViewPool<BallLook> balls_;
  ViewPool<Badge> capsules_;
  ViewPool<BoltLook> bolts_;
};

}  // namespace breakout
