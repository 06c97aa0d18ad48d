#include "runner/view/rabbit.hpp"

#include "look/motion_sounds.hpp"

namespace runner {
namespace {

constexpr float landing_seconds = 0.08F;
/// The downward speed, in px/s, at which the falling animation starts.
constexpr float falling_speed = 150;

}  // namespace

Rabbit::Rabbit(Scene& scene, const Node& parent, tumble::Audio* audio)
    : audio_(audio),
      node_(scene.group({.z = rabbit_layer, .parent = parent})),
      sprite_(scene.sprite(
          {.image = image_of("run_0"), .anchor = {0.5F, 8.0F / 110}, .parent = node_})) {
  sprite_.set_scale(1 / art_scale);
  const auto still = [](const char* art) { return act::animate_images({image_of(art)}); };
  const auto step = act::call([this] { play("runner/step.ogg"); });
  define(Gait::running, act::repeat(act::sequence({act::animate(image_of("run"), 18), step})),
         nullptr);
  define(Gait::jumping, still("jump"), "runner/jump.ogg");
  define(Gait::falling, act::repeat(act::animate(image_of("fall"), 12)), "runner/dive.ogg");
  define(Gait::landing, still("land"), nullptr);
  define(Gait::stopped, still("bump"), nullptr);
  gait_.go(Gait::running);
}

void Rabbit::define(Gait gait, const tumble::Action& animation, const char* sound) {
  gait_.define(gait, {.enter = [this, animation, sound] {
                 sprite_.stop_actions();
                 sprite_.run(animation);
                 play(sound);
               }});
}

void Rabbit::play(const char* sound) const {
  if (audio_ && sound) audio_->play(sound);
}

void Rabbit::show(const tumble::physics::Mover& mover) {
  const auto& contacts = mover.contacts();
  gait_.tick();
  Gait next = gait_.current();
  if (!contacts.ground) {
    if (mover.velocity().y < -falling_speed) next = Gait::falling;
    if (mover.velocity().y > 0) next = Gait::jumping;
  } else if (next == Gait::jumping || next == Gait::falling) {
    next = Gait::landing;
    if (audio_) audio_->play("runner/land.ogg", look::impact(fall_speed_, 0));
  } else if (next != Gait::landing || gait_.time() >= landing_seconds) {
    next = contacts.right ? Gait::stopped : Gait::running;
  }
  fall_speed_ = -mover.velocity().y;
  if (contacts.jumped || !gait_.in(next)) gait_.go(next);
  sprite_.set_rotation(tumble::lerp(sprite_.rotation(), mover.velocity().y / 60, 0.3F));
}

}  // namespace runner
