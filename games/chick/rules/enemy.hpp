#pragma once

#include <tumble/core/state_machine.hpp>

#include "chick/rules/routes.hpp"

namespace chick {

/// The parts of an attempt that its enemies read and change.
struct EnemyContext {
  LevelBodies& level_bodies;
  Routes routes;
  tumble::Random chance;
  std::vector<physics::Body> chicks;
  std::vector<tumble::Event>& events;
};

/// An enemy, drawn as a dark chick. It follows a route to the nearest chick, and attacks the
/// player's line where that is in its way.
class Enemy {
 public:
  /// Makes an enemy that comes out after `wait` ticks from the piece numbered `hole`, which is at
  /// `home`.
  Enemy(EnemyContext& context, int hole, Vec2 home, int wait);
  /// Copies an enemy into a copy of its attempt. `context` belongs to the new attempt.
  Enemy(EnemyContext& context, const Enemy& other);
  Enemy(const Enemy&) = delete;
  Enemy& operator=(const Enemy&) = delete;

  void tick();
  /// Removes the enemy for the rest of the attempt.
  void vanish();

  bool is_out() const { return !machine_.in(EnemyState::hidden); }
  Vec2 position() const { return is_out() ? body_.position() : home_; }
  /// Returns the enemy's pose, whose `rotation` is the direction that it faces.
  tumble::PiecePose pose() const;

 private:
  void emerge();
  void chase();
  void lunge();
  void plan();
  Vec2 nearest_chick() const;
  std::optional<physics::Hit> line_ahead(float reach) const;
  /// Steers the enemy's velocity part of the way toward this one.
  void fly(Vec2 velocity) const;
  void fly_then(Vec2 velocity, float seconds, EnemyState next);

  EnemyContext& context_;
  int hole_;
  Vec2 home_;
  int wait_;
  tumble::StateMachine<EnemyState> machine_;
  physics::Body body_;
  /// The waypoints that are still ahead, in reverse order: the next one is at the back.
  std::vector<Vec2> route_;
  /// Where the chick was when the route was planned.
  Vec2 goal_;
  int ticks_since_progress_ = 0;
  Vec2 heading_;
  /// Each enemy has a slightly different speed and offset, so that they do not fly in single file.
  float pace_ = 1;
  Vec2 drift_;
  float recoil_seconds_ = 0;
};

}  // namespace chick
