#include "runner/rules/runner_body.hpp"

#include <tumble/core/time.hpp>

namespace runner {
namespace {

using tumble::ticks_per_second;

constexpr int per_pixel = 64;
constexpr std::int64_t per_tile = std::int64_t{per_pixel} * tile;

}  // namespace

int RunnerBody::pace() const {
  constexpr int ramp = seconds_to_top_speed * ticks_per_second;
  const int gain = (top_speed - first_speed) * per_pixel *
                   (at_top_speed_ ? ramp : std::min(ticks_, ramp)) / ramp;
  return (first_speed * per_pixel + gain) / ticks_per_second;
}

float RunnerBody::speed() const {
  return static_cast<float>(pace() * ticks_per_second) / per_pixel;
}

int RunnerBody::first_column() const { return static_cast<int>(scroll_ / per_tile); }

float RunnerBody::first_column_gone() const {
  return static_cast<float>(scroll_ % per_tile) / per_pixel;
}

Vec2 RunnerBody::feet() const {
  return mover.position({first_column(), 0}) - Vec2{first_column_gone(), 0};
}

int RunnerBody::column() const {
  return first_column() +
         static_cast<int>(std::floor(mover.position({first_column(), 0}).x / tile));
}

void RunnerBody::step(const tumble::physics::Mover::IsSolid& is_solid) {
  const float behind = legs.at.x - feet().x;
  mover.step(speed() + std::clamp(behind * ticks_per_second, -regain_speed, regain_speed),
             is_solid);
  scroll_ += pace();
  ++ticks_;
  ticks_on_ground_ = mover.contacts().ground ? ticks_on_ground_ + 1 : 0;
}

}  // namespace runner
