#include "look/pause.hpp"

#include "look/menu.hpp"

namespace look {
namespace {

constexpr float slow_speed = 0.35F;
constexpr float speed_gain = 0.015F;

}  // namespace

Pause::Pause(tumble::Game& game, tumble::Scene& scene, std::string_view pause_scene)
    : game_(game), scene_(scene), pause_scene_(pause_scene) {
  scene.on_enter([this] {
    if (const auto speed = std::exchange(speed_on_return_, {})) scene_.set_time_scale(*speed);
  });
}

bool Pause::begin(bool comes_back_slowly) {
  if (speed_on_return_) return false;
  speed_on_return_ = comes_back_slowly ? slow_speed : scene_.time_scale();
  game_.probes()["phase"] = "paused";
  game_.audio().play(tap_sound);
  game_.push(pause_scene_, {tumble::Transition::fade, 0.12F});
  return true;
}

bool Pause::tick() {
  if (speed_on_return_) return false;
  scene_.set_time_scale(std::min(1.0F, scene_.time_scale() + speed_gain));
  return true;
}

}  // namespace look
