#include "breakout/view/effects.hpp"

namespace breakout {
namespace {

constexpr std::size_t most_bits = 300;
constexpr float gravity = 1500;
constexpr float bit_seconds = 0.7F;

}  // namespace

Effects::Effects(Scene& scene)
    : scene_(scene),
      bits_({.make =
                 [&scene] {
                   Sprite bit = add_art(scene, {}, Art::shard, {});
                   bit.set_z(effect_layer);
                   return bit;
                 },
             .on_take = [](Sprite& bit) { bit.set_visible(true); },
             .on_release = [](Sprite& bit) { bit.set_visible(false); }}) {}

void Effects::show(const tumble::Event& event, Color color) {
  switch (type_of(event)) {
    case Happened::dented: return burst(event.at, color, 3, 220);
    case Happened::broke: return burst(event.at, color, 7, 330);
    case Happened::healed: return burst(event.at, look::red, 3, 160, Art::heart);
    case Happened::scored: return say("+" + with_commas(event.value), event.at);
    case Happened::ball_lost: burst(event.at, look::red, 12, 520); [[fallthrough]];
    case Happened::recalled: return ring(event.at, look::red, 60);
    case Happened::life_lost: shake_ = 10; return;
    case Happened::exploded:
      shake_ = std::max(shake_, 6.0F);
      burst(event.at, look::orange, 6, 520, Art::star);
      return ring(event.at, look::orange, 85);
    case Happened::caught: {
      const auto bonus = static_cast<Bonus>(event.value);
      burst(event.at, look_of(bonus).color, 8, 380, Art::star);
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
      burst(at, color, 16, 560, Art::star);
      ring(at, color, 90);
    });
  }
}

void Effects::burst(Vec2 at, Color color, int count, float speed, Art art) {
  for (int i = 0; i < count && bits_.taken().size() < most_bits; ++i) {
    const Sprite bit = bits_.take();
    const Vec2 heading = tumble::direction(random_.range(0, 360));
    set_art(bit, art);
    bit.teleport(at + heading * 10);
    bit.set_velocity(heading * (speed * random_.range(0.3F, 1)) + Vec2{0, speed / 3});
    bit.set_spin(random_.range(-500, 500));
    bit.set_scale(random_.range(0.25F, 0.5F));
    bit.set_tint(color);
    bit.set_opacity(1);
  }
}

void Effects::ring(Vec2 at, Color color, float radius) {
  const Sprite ring = add_art(scene_, {}, Art::ring, color, at);
  ring.set_z(effect_layer);
  ring.set_scale(0.4F);
  ring.run(act::sequence({act::together({act::scale_to(radius / 27, 0.35F, Ease::cubic_out),
                                         act::fade_to(0, 0.35F, Ease::quad_in)}),
                          act::remove()}));
}

void Effects::say(const std::string& text, Vec2 at) {
  words_.remove();  // Two at once could not be read.
  words_ = scene_.label({.text = text, .font_size = 38, .color = look::ink, .z = effect_layer});
  const float margin = words_.size().x / 2 + 10;
  words_.set_position({std::clamp(at.x, field.min.x + margin, field.max.x - margin), at.y + 40});
  words_.run(act::sequence({act::together({act::move_by({0, 80}, 1, Ease::cubic_out),
                                           act::fade_to(0, 1, Ease::expo_in)}),
                            act::remove()}));
}

void Effects::update() {
  for (const Sprite& bit : bits_.taken()) {
    bit.set_velocity(bit.velocity() - Vec2{0, gravity * tumble::tick_seconds});
    bit.set_opacity(bit.opacity() - tumble::tick_seconds / bit_seconds);
  }
  bits_.release_if([](const Sprite& bit) { return bit.opacity() == 0; });

  shake_ = shake_ < 0.5F ? 0 : shake_ * 0.85F;
  scene_.camera().set_position(design_size / 2 + tumble::direction(random_.range(0, 360)) * shake_);
}

}  // namespace breakout
