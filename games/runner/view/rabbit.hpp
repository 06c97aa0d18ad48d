#pragma once

#include <tumble/audio/audio.hpp>
#include <tumble/core/state_machine.hpp>

#include "runner/view/art.hpp"

namespace runner {

/// The runner's animated sprite and its sounds.
class Rabbit {
 public:
  /// If `audio` is null the rabbit is silent, as a ghost is.
  Rabbit(Scene& scene, const Node& parent, tumble::Audio* audio);
  Rabbit(const Rabbit&) = delete;
  Rabbit& operator=(const Rabbit&) = delete;

  /// Returns the rabbit's node, whose origin is at its feet.
  const Node& node() const { return node_; }
  void show(const tumble::physics::Mover& mover);

 private:
  enum class Gait { running, jumping, falling, landing, stopped };

  void define(Gait gait, const tumble::Action& animation, const char* sound);
  void play(const char* sound) const;

  tumble::Audio* audio_;
  Node node_;
  tumble::Sprite sprite_;
  tumble::StateMachine<Gait> gait_;
  /// How fast the rabbit was falling in the last tick.
  float fall_speed_ = 0;
};

}  // namespace runner
