#pragma once

#include <tumble/physics/rope.hpp>

#include "physics/dynamics/step.hpp"
#include "physics/rope/cord.hpp"

namespace tumble::physics {

/// What stands behind a `Rope`.
class RopeState final : public Tether {
 public:
  /// The ends need only their `body` and `local`.
  RopeState(const State& state, const RopeDef& def, const Pivot& from, const Pivot& to);

  /// Takes in what the game has done since the last step, such as to put the bodies in `placed`
  /// somewhere.
  void begin_tick(State& state, std::span<const Id> placed);
  bool find_bodies(const State& state, const StepScratch& scratch, bool solved) override;
  void rewind() override;
  void add_rows(JointSystem& system, float time) override;
  /// Brings the cord along, once the bodies have moved.
  void end_tick(const State& state, const Stepper& stepper);

  /// Call before the body is destroyed.
  void forget(State& state, Id body);
  void set_length(State& state, float wanted);
  void cut(State& state, float share);
  /// Wakes its cords and the bodies along it.
  void wake(State& state);
  void wake_cords() { cords_rest_ = false; }

  bool collides() const { return surface_.has_value(); }
  bool is_cut() const { return cords.size() > 1; }
  bool is_too_tight(const State& state) const;
  float opacity() const;

  TautPath path;
  std::vector<Cord> cords;
  /// Its rest length.
  float length = 0;
  /// The length that it is being wound to, and how fast.
  float wanted_length = 0;
  float reel_speed = 0;
  /// Where it was cut, until that has been reported.
  std::optional<Vec2> unreported_cut;

 private:
  /// Sets `shapes_` to those that it collides with in this area.
  void find_shapes(const State& state, Rect area);
  /// Sets `obstacles_` to all that lies within `margin` of its path and cords.
  void gather(const State& state, float margin);
  /// How many moves it takes to go this far without jumping over a rope.
  int moves_for(float distance) const;
  bool has_ends(const State& state) const;
  void follow_edits(State& state);
  void reel(State& state);
  bool cradles_any(const State& state, std::span<const Id> placed) const;
  void lay_along_cord(const State& state);
  void move_cords(const State& state, const TautPath& taut, float seconds, float drag);

  std::optional<Surface> surface_;
  std::optional<float> strength_;
  int fade_ticks_;
  int ticks_since_cut_ = 0;
  /// The force of its pull in the last substep, which is negative; and that as this tick began.
  float pull_ = 0;
  float starting_pull_ = 0;
  /// How much it is wound in during this tick.
  float wound_ = 0;
  /// Whether the bodies at both its ends were enabled as the last tick began.
  bool was_tied_ = true;
  /// Whether the solver has moved `path` in this tick.
  bool solved_ = false;
  /// Whether its cords hang still, and how many obstacles were near them when they came to.
  bool cords_rest_ = false;
  std::size_t obstacles_at_rest_ = 0;

  // The rest matters only within a tick.
  TautPath starting_path_;
  std::vector<Id> shapes_;
  /// The shapes that its path may bend round in this tick, in order of id.
  std::vector<Id> shapes_in_reach_;
  Obstacles obstacles_;
};

}  // namespace tumble::physics
