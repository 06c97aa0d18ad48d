#pragma once

#include <tumble/physics/rope.hpp>

#include "core/signal.hpp"
#include "physics/cord.hpp"
#include "physics/tension.hpp"

namespace tumble::physics {

/// What stands behind a `Rope`, in metres.
class RopeState {
 public:
  RopeState(WorldState& state, const RopeDef& def);
  RopeState(const RopeState&) = delete;
  RopeState& operator=(const RopeState&) = delete;

  void begin_tick();
  void before_substep(float seconds);
  void after_substep(float seconds);
  /// The body is about to be destroyed.
  void forget(const b2Body* body);
  void set_length(float length);
  void cut(float share);

  bool collides() const { return surface_.has_value(); }
  bool is_cut() const { return cords.size() > 1; }
  bool is_too_tight() const;
  float opacity() const;

  TautPath path;
  Tension tension{path};
  std::vector<Cord> cords;
  float force = 0;
  /// The length that it is being wound to, and how fast.
  float wanted_length = 0;
  float reel_speed = 0;
  /// Where it was cut, until `cut_signal` has told of that.
  std::optional<Vec2> unreported_cut;
  Signal<Vec2> cut_signal;
  std::function<void()> on_removed;

 private:
  void gather(bool moving, float margin);
  /// How many moves it takes to go this far without jumping over a rope.
  int moves_for(float distance) const;
  void reel(float seconds);
  bool cradles_a_newcomer() const;
  void lay_along_cord();
  void take_up_new_bends();
  void move_cords(float seconds, float drag);

  WorldState& state_;
  std::optional<Surface> surface_;
  std::optional<float> strength_;
  int fade_ticks_;
  int ticks_since_cut_ = 0;
  Obstacles obstacles_;
};

}  // namespace tumble::physics
