#include "breakout/view/effects.hpp"

#include "look/effects.hpp"

namespace breakout {
namespace {

/// Adds an emitter of particles that fly out in a burst, fall and fade.
tumble::Particles add_bits(Scene& scene, std::string_view art, float speed) {
  return scene.particles({.emitter = {.max_particles = 200,
                                      .rate = 0,
                                      .life = {0.7F, 0.1F},
                                      .spread = {10, 8},
                                      .angle = {90, 150},
                                      .speed = {speed, speed / 2},
                                      .gravity = {0, -1500},
                                      .start_size = {24, 8},
                                      .start_rotation = {0, 180},
                                      .end_rotation = {0, 360}},
                          .image = image_of(art),
                          .z = effect_layer});
}

}  // namespace

Effects::Effects(Scene& scene, bool shakes)
    : scene_(scene),
      shakes_(shakes),
      shards_(add_bits(scene, "shard", 280)),
      stars_(add_bits(scene, "star", 400)),
      hearts_(add_bits(scene, "heart", 160)) {}

void Effects::show(const tumble::Event& event, Color color) {
  switch (type_of(event)) {
    case EventType::dented: return shards_.burst(3, event.at, color);
    case EventType::broke: return shards_.burst(8, event.at, color);
    case EventType::healed: return hearts_.burst(3, event.at, look::red);
    case EventType::scored: return say("+" + with_commas(event.value), event.at);
    case EventType::ball_lost: shards_.burst(16, event.at, look::red); [[fallthrough]];
    case EventType::recalled: return ring(event.at, look::red, 60);
    case EventType::life_lost: shake_ = 10; return;
    case EventType::exploded:
      shake_ = std::max(shake_, 6.0F);
      stars_.burst(6, event.at, look::orange);
      return ring(event.at, look::orange, 85);
    case EventType::caught: {
      const auto bonus = static_cast<Bonus>(event.value);
      stars_.burst(8, event.at, look_of(bonus).color);
      if (bonus != Bonus::points) say(look_of(bonus).name, event.at);
      return;
    }
    default: return;
  }
}

void Effects::celebrate() {
  for (int i = 0; i < 12; ++i) {
    scene_.after(0.09F * static_cast<float>(i), [this, i] {
      const Vec2 at{random_.range(100, 650), random_.range(650, 1100)};
      const Color color = color_of(static_cast<BrickColor>(i % 6));
      stars_.burst(20, at, color);
      ring(at, color, 90);
    });
  }
}

void Effects::ring(Vec2 at, Color color, float radius) {
  const Sprite ring = add_art(scene_, {}, "ring", color, at);
  ring.set_z(effect_layer);
  look::ripple(ring, radius / 27);
}

void Effects::say(const std::string& text, Vec2 at) {
  words_.remove();  // Two messages at once could not be read.
  words_ = scene_.label({.text = text, .font_size = 38, .color = look::ink, .z = effect_layer});
  const float margin = words_.size().x / 2 + 10;
  words_.set_position({std::clamp(at.x, field.min.x + margin, field.max.x - margin), at.y + 40});
  words_.run(act::sequence({act::together({act::move_by({0, 80}, 1, Ease::cubic_out),
                                           act::fade_to(0, 1, Ease::expo_in)}),
                            act::remove()}));
}

void Effects::update() {
  shake_ = shake_ < 0.5F || !shakes_ ? 0 : shake_ * 0.85F;
  const Vec2 before = std::exchange(jolt_, tumble::direction(random_.range(0, 360)) * shake_);
  if (jolt_ != before) scene_.camera().set_position(scene_.camera().position() - before + jolt_);
}

}  // namespace breakout
