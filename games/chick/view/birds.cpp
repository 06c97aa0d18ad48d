#include "chick/view/birds.hpp"

namespace chick {

ChickView::ChickView(Scene& scene, const Node& parent, Vec2 at)
    : node_(scene.group({.at = at, .tag = "chick", .z = chick_layer, .parent = parent})),
      sprite_(scene.sprite({.image = image_of("calm"), .parent = node_})) {
  animate();
}

void ChickView::show(const PiecePose& pose) {
  node_.set_position(pose.at);
  // The chick turns as its body rolls, and rights itself as the body slows.
  const float turned = pose.rotation - std::exchange(rotation_, pose.rotation);
  node_.set_rotation(std::clamp(node_.rotation() + turned, -80.0F, 80.0F) * 0.88F);
  const auto mood = static_cast<Mood>(pose.state);
  if (std::exchange(mood_, mood) != mood) animate();
}

void ChickView::animate() {
  sprite_.stop_actions();
  sprite_.set_scale(1);
  sprite_.set_position({});
  const auto loop = [this](const char* name, float fps) {
    sprite_.run(act::repeat(act::animate(image_of(name), fps)));
  };
  switch (mood_) {
    case Mood::calm: {
      const auto open = act::animate_images({image_of("calm")});
      // The delay depends on the chick's position, so that neighbours do not blink together.
      const float rest = 1.6F + std::fmod(std::abs(node_.position().x), 130.0F) / 100;
      sprite_.run(act::repeat(
          act::sequence({open, act::delay(rest), act::animate(image_of("blink"), 14)})));
      sprite_.run(
          act::repeat(act::sequence({act::scale_to({1.025F, 0.975F}, 0.8F, Ease::sine_in_out),
                                     act::scale_to(1, 0.8F, Ease::sine_in_out)})));
      return;
    }
    case Mood::frightened: return loop("panic", 14);
    case Mood::hurt:
      sprite_.set_scale({1.35F, 0.65F});
      sprite_.run(act::scale_to(1, 0.6F, Ease::elastic_out));
      return loop("hurt", 4);
    case Mood::cheering:
      sprite_.run(act::repeat(act::sequence(
          {act::move_to({0, 12}, 0.2F, Ease::quad_out), act::move_to({}, 0.175F, Ease::quad_in)})));
      return loop("cheer", 8);
  }
}

EnemyView::EnemyView(Scene& scene, const Node& parent)
    : sprite_(scene.sprite(
          {.image = image_of("peck"), .tag = "enemy", .z = enemy_layer, .parent = parent})) {
  hide();
}

void EnemyView::hide() {
  doing_ = EnemyState::hidden;
  size_ = 0.3F;
  sprite_.stop_actions();
  sprite_.set_visible(false);
}

void EnemyView::show(const PiecePose& pose) {
  const auto doing = static_cast<EnemyState>(pose.state);
  if (doing == EnemyState::hidden) return hide();
  const EnemyState before = std::exchange(doing_, doing);
  before == EnemyState::hidden ? sprite_.teleport(pose.at) : sprite_.set_position(pose.at);
  sprite_.set_visible(true);
  // The enemy faces left or right, and tilts only part of the way up or down.
  const Vec2 way = tumble::direction(pose.rotation);
  const float side = std::abs(way.x) > 0.2F ? way.x : sprite_.scale().x;
  size_ = std::min(1.0F, size_ + 0.08F);
  sprite_.set_scale({side < 0 ? -size_ : size_, size_});
  sprite_.set_rotation(
      tumble::lerp(sprite_.rotation(), way.y * (side < 0 ? -55.0F : 55.0F), 0.35F));
  if (doing == before || (doing != EnemyState::lunging && before != EnemyState::lunging &&
                          before != EnemyState::hidden))
    return;
  sprite_.stop_actions();
  sprite_.run(doing == EnemyState::lunging ? act::animate_images({image_of("peck")})
                                           : act::repeat(act::animate(image_of("fly"), 20)));
}

}  // namespace chick
