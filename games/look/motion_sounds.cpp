#include "look/motion_sounds.hpp"

#include <tumble/core/time.hpp>

namespace look {

tumble::SoundDef impact(float speed, float pan) {
  constexpr float hardest = 1400;
  const float share = std::clamp(speed / hardest, 0.0F, 1.0F);
  return {.volume = 0.08F + 1.4F * share, .pitch = 1.25F - 0.45F * share, .pan = pan};
}

void Motion::follow(tumble::Vec2 at, float gravity) {
  // Anything faster has been moved by a portal or a rewind.
  constexpr float fastest = 3000;
  tumble::Vec2 velocity = (at - std::exchange(at_, at).value_or(at)) * tumble::ticks_per_second;
  if (length(velocity) > fastest) velocity = {};
  const float fall = gravity * tumble::tick_seconds;
  const bool is_free = length(velocity - velocity_ + tumble::Vec2{0, fall}) < fall / 4;
  ticks_held_ = is_free ? 0 : std::min(ticks_held_ + 1, 9);
  velocity_ = velocity;
}

void MotionSound::hear(float speed, float pan) {
  if (speed <= fastest_) return;
  fastest_ = speed;
  pan_ = pan;
}

void MotionSound::tick() {
  constexpr float quietest = 0.05F;
  level_ = tumble::lerp(level_, std::min(1.0F, std::exchange(fastest_, 0) / top_speed_), 0.35F);
  if (level_ < quietest && sound_.playing()) sound_.stop(0.05F);
  if (level_ < quietest) return;
  if (!sound_.playing()) sound_ = scene_.play_sound(name_, {.volume = 0, .loop = true});
  sound_.set_volume(level_);
  sound_.set_pitch(0.7F + 0.6F * level_);
  sound_.set_pan(pan_);
}

}  // namespace look
