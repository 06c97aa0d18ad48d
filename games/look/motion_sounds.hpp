#pragma once

#include <tumble/app/scene.hpp>
#include <tumble/audio/audio.hpp>

// The sounds of things that hit, roll, scrape and swing. Speeds are in px/s.
namespace look {

/// Returns how to play a blow at this speed: the harder, the louder and deeper.
tumble::SoundDef impact(float speed, float pan);

/// Works out how a thing is moving, from its place in each tick.
class Motion {
 public:
  void follow(tumble::Vec2 at, float gravity);

  float speed() const { return length(velocity_); }
  /// Returns the speed while something holds the thing up, and 0 while it flies or falls.
  float speed_in_contact() const { return ticks_held_ >= 4 ? speed() : 0; }

 private:
  std::optional<tumble::Vec2> at_;
  tumble::Vec2 velocity_;
  int ticks_held_ = 0;
};

/// One looping sound, which follows the fastest of the things that make it.
class MotionSound {
 public:
  /// The sound is at its loudest from `top_speed`.
  MotionSound(tumble::Scene& scene, const char* name, float top_speed)
      : scene_(scene), name_(name), top_speed_(top_speed) {}

  void hear(float speed, float pan);
  /// Call this once a tick, after `hear`.
  void tick();

 private:
  tumble::Scene& scene_;
  const char* name_;
  float top_speed_;
  tumble::Sound sound_;
  float fastest_ = 0;
  float pan_ = 0;
  float level_ = 0;
};

inline constexpr const char* roll_sound = "look/roll.ogg";
inline constexpr const char* scrape_sound = "look/scrape.ogg";
inline constexpr const char* swish_sound = "look/swish.ogg";

}  // namespace look
