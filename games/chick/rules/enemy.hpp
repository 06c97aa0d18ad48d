#pragma once

#include <tumble/core/state_machine.hpp>

#include "chick/rules/routes.hpp"

namespace chick {

/// What enemies see and change.
struct EnemyContext {
  LevelBodies& level_bodies;
  Routes routes;
  tumble::Random chance;
  std::vector<physics::Body> chicks;
  std::vector<tumble::Event>& events;
};

/// A dark chick. It follows a route to the nearest chick, and attacks the line where that is in its
/// way.
class Enemy {
 public:
  /// It leaves the piece numbered `hole`, which is at `home`, after this many ticks.
  Enemy(EnemyContext& context, int hole, Vec2 home, int wait);
  /// Makes a copy for a copy of the attempt, whose context this is.
  Enemy(EnemyContext& context, const Enemy& other);
  Enemy(const Enemy&) = delete;
  Enemy& operator=(const Enemy&) = delete;

  void tick();
  /// For good.
  void vanish();

  bool is_out() const { return !machine_.in(Doing::hidden); }
  Vec2 position() const { return is_out() ? body_.position() : home_; }
  /// Its `rotation` is the way that it faces.
  tumble::PiecePose pose() const;

 private:
  void emerge();
  void chase();
  void lunge();
  void plan();
  Vec2 nearest_chick() const;
  std::optional<physics::Hit> line_ahead(float reach) const;
  /// Makes for this velocity.
  void fly(Vec2 velocity) const;
  void fly_then(Vec2 velocity, float seconds, Doing next);

  EnemyContext& context_;
  int hole_;
  Vec2 home_;
  int wait_;
  tumble::StateMachine<Doing> machine_;
  physics::Body body_;
  /// Last first.
  std::vector<Vec2> route_;
  /// Where the chick was when the route was planned.
  Vec2 goal_;
  int ticks_since_progress_ = 0;
  Vec2 heading_;
  /// Each is a little different, so that they do not fly in file.
  float pace_ = 1;
  Vec2 drift_;
  float recoil_seconds_ = 0;
};

}  // namespace chick
