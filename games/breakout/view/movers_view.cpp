#include "breakout/view/movers_view.hpp"

#include <tumble/core/math.hpp>

namespace breakout {

MoversView::MoversView(Scene& scene)
    : balls_([&scene] { return make_ball(scene); }),
      capsules_([&scene] {
        Badge badge{scene, {}};
        badge.node.set_z(item_layer);
        return badge;
      }),
      bolts_([&scene] {
        return BoltLook{scene.rect({.size = {7, 30},
                                    .corner_radius = 4,
                                    .color = look::red,
                                    .outline = {look::ink, 2},
                                    .z = effect_layer})};
      }) {}

MoversView::BallLook MoversView::make_ball(Scene& scene) {
  BallLook made;
  made.node = scene.group({.tag = "ball", .z = ball_layer});
  for (std::size_t i = 0; i < trail_length; ++i) {
    const float share = 1 - static_cast<float>(i + 1) / (trail_length + 2);
    made.trail[i] = scene.circle({.radius = ball_radius * share, .parent = made.node});
    made.trail[i].set_opacity(0.35F * share);
  }
  made.halo = add_art(scene, made.node, "bad", look::orange);
  made.halo.set_scale(0.85F);
  made.halo.set_spin(500);
  made.disc =
      scene.circle({.radius = ball_radius - 1, .outline = {look::ink, 3.5F}, .parent = made.node});
  scene.circle({.at = {-3.5F, 4}, .radius = 3, .color = look::white, .parent = made.node});
  return made;
}

void MoversView::show_ball(BallLook& parts, const Ball& ball, bool energy) {
  const Color color = energy ? look::yellow : look::red;
  parts.halo.set_visible(energy);
  parts.disc.set_color(color);
  for (std::size_t i = 0; i < trail_length; ++i) {
    parts.trail[i].set_position(parts.past[i] - ball.at);
    parts.trail[i].set_color(energy ? look::orange : color);
  }
  std::shift_right(parts.past.begin(), parts.past.end(), 1);
  parts.past[0] = ball.at;

  parts.squash *= 0.75F;
  if (ball.heading != parts.heading) {
    parts.squash = 0.3F;
    parts.disc.set_rotation(angle_of(ball.heading - std::exchange(parts.heading, ball.heading)));
  }
  parts.disc.set_scale({1 - parts.squash, 1 + parts.squash});
}

void MoversView::update(const Match& match) {
  balls_.update(match.balls(), [&match](BallLook& parts, const Ball& ball, bool is_new) {
    // A ball that is recalled to the paddle jumps there without interpolation.
    if (ball.held_at && parts.past[0].y != ball.at.y) parts.node.teleport(ball.at);
    if (is_new || ball.held_at) parts.past.fill(ball.at);
    show_ball(parts, ball, match.has(Bonus::energy));
  });
  capsules_.update(match.capsules(), [](Badge& badge, const Capsule& capsule, bool is_new) {
    if (is_new) badge.show(capsule.bonus);
    badge.node.set_rotation(12 * static_cast<float>(tumble::math::sin(1.5 * capsule.at.y)));
  });
  bolts_.update(match.bolts(), [](BoltLook& /*look*/, const Bolt& /*bolt*/, bool /*is_new*/) {});
}

}  // namespace breakout
