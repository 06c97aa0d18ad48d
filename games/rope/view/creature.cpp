#include "rope/view/creature.hpp"

#include <tumble/core/math.hpp>

namespace rope {
namespace {

/// The distance from the creature's middle to its feet, which are the pivot for squash and stretch.
constexpr float leg = 72;
constexpr float gapes_within = 270;
constexpr int ticks_of_chewing = 52;
constexpr int ticks_between_blinks = 190;

float wave(int ticks, int period) {
  return static_cast<float>(tumble::math::sin(360.0 * ticks / period));
}

std::vector<Vec2> bow(float width, float depth) {
  std::vector<Vec2> points;
  for (int i = -4; i <= 4; ++i)
    points.emplace_back(width * static_cast<float>(i) / 8,
                        depth * (static_cast<float>(i * i) / 16 - 0.5F));
  return points;
}

}  // namespace

Creature::Creature(Scene& scene, const Node& parent, Vec2 at) : at_(at) {
  scene
      .circle({.at = at - Vec2{0, leg},
               .radius = 78,
               .color = look::ink.faded(0.14F),
               .z = guide_layer,
               .parent = parent})
      .set_scale({1, 0.16F});
  body_ = scene.group({.at = at - Vec2{0, leg}, .z = creature_layer, .parent = parent});
  const Node face = add_inked(scene, body_, "creature", look::purple);
  face.set_position({0, leg});
  cheeks_ = scene.group({.parent = face});
  for (std::size_t i = 0; i < eyes_.size(); ++i) {
    const float side = i == 0 ? -1 : 1;
    Eye& eye = eyes_[i];
    scene.circle(
        {.at = {52 * side, -4}, .radius = 12, .color = look::red.faded(0.55F), .parent = cheeks_});
    eye.white = scene.circle({.at = {25 * side, 34},
                              .radius = 19,
                              .color = look::white,
                              .outline = {look::ink, 4},
                              .parent = face});
    eye.pupil = scene.circle({.radius = 8.5F, .color = look::ink, .parent = eye.white});
    eye.smile = scene.line({.at = {25 * side, 32},
                            .points = bow(28, -11),
                            .width = 5,
                            .color = look::ink,
                            .parent = face});
    eye.brow = scene.line({.at = {27 * side, 55},
                           .points = {{-14 * side, 6}, {15 * side, -6}},
                           .width = 6,
                           .color = look::ink,
                           .parent = face});
  }
  lips_ = scene.line(
      {.at = {0, -12}, .points = bow(58, 15), .width = 5, .color = look::ink, .parent = face});
  mouth_ = scene.group({.at = {0, 6}, .parent = face});
  scene.rect({.at = {0, -30},
              .size = {96, 62},
              .corner_radius = 29,
              .color = look::ink,
              .parent = mouth_});
  scene.rect({.at = {0, -46},
              .size = {50, 22},
              .corner_radius = 11,
              .color = look::red,
              .parent = mouth_});
  for (const float x : {-10.0F, 10.0F})
    scene.rect({.at = {x, -10},
                .size = {17, 15},
                .corner_radius = 4,
                .color = look::white,
                .parent = mouth_});
  tear_ =
      scene.circle({.radius = 7, .color = look::blue, .outline = {look::ink, 2}, .parent = face});
}

void Creature::show(Mood mood, Vec2 candy) {
  ticks_ = std::exchange(mood_, mood) == mood ? ticks_ + 1 : 0;
  const bool chewing = mood == Mood::fed && ticks_ < ticks_of_chewing;
  const float wanted = mood == Mood::waiting && distance(candy, at_) < gapes_within ? 1 : 0;
  gape_ += (wanted - gape_) * (wanted > 0 ? 0.3F : 0.2F);
  show_mouth(chewing ? 0.2F + 0.2F * wave(ticks_, 10) : gape_);
  show_eyes(candy);

  float stretch = 0.02F * wave(ticks_, 110) + 0.08F * gape_;
  if (mood == Mood::fed)
    stretch = chewing ? -0.03F + 0.06F * wave(ticks_, 10) : 0.04F * wave(ticks_, 36);
  if (mood == Mood::sad) stretch = -0.1F * std::min(1.0F, static_cast<float>(ticks_) / 20);
  body_.set_scale(Vec2{1 - stretch / 2, 1 + stretch} * 0.94F);
  body_.set_rotation(mood == Mood::waiting ? std::clamp((at_.x - candy.x) / 90, -4.0F, 4.0F) : 0);
  cheeks_.set_visible(mood == Mood::fed);
  tear_.set_visible(mood == Mood::sad && ticks_ % 70 > 20);
  tear_.set_position({42, 36 - 0.8F * static_cast<float>(std::max(20, ticks_ % 70))});
}

void Creature::show_eyes(Vec2 candy) {
  const bool blinking =
      mood_ == Mood::waiting && ticks_ % ticks_between_blinks > ticks_between_blinks - 7;
  for (const Eye& eye : eyes_) {
    eye.white.set_visible(mood_ != Mood::fed);
    eye.smile.set_visible(mood_ == Mood::fed);
    eye.brow.set_visible(mood_ == Mood::sad);
    eye.white.set_scale({1, blinking ? 0.12F : 1});
    const Vec2 look =
        mood_ == Mood::sad ? Vec2{0, -1} : normalized(candy - at_ - eye.white.position());
    eye.pupil.set_position(lerp(eye.pupil.position(), look * 8.5F, 0.3F));
  }
}

void Creature::show_mouth(float gape) {
  mouth_.set_visible(gape > 0.12F);
  mouth_.set_scale({0.65F + 0.35F * gape, gape});
  mouth_.set_position({0, 18 * gape - 12});
  lips_.set_visible(!mouth_.visible());
  lips_.set_scale(mood_ == Mood::sad ? Vec2{0.7F, -1} : Vec2{1, 1});
}

}  // namespace rope
