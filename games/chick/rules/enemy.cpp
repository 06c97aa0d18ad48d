#include "chick/rules/enemy.hpp"

namespace chick {
namespace {

using tumble::direction;

constexpr physics::BodyDef soot{.density = 0.3F,
                                .friction = 0,
                                .gravity_scale = 0,
                                .fixed_rotation = true,
                                .can_sleep = false,
                                .filter = {enemy_bit, obstacle_bits | chick_bit | line_bit}};
constexpr float emerging_seconds = 0.25F;
constexpr float winding_seconds = 0.14F;
constexpr float lunging_seconds = 0.3F;
/// An enemy plans a new route when the chick is this far from the route's end, or when the enemy
/// has reached no waypoint for this many ticks.
constexpr float stale_distance = 2 * cell;
constexpr int most_idle_ticks = 45;
constexpr float arrival_distance = 40;

}  // namespace

Enemy::Enemy(EnemyContext& context, int hole, Vec2 home, int wait)
    : context_(context), hole_(hole), home_(home), wait_(wait) {
  machine_.define(EnemyState::hidden, {.update = [this] {
                    if (--wait_ == 0) machine_.go(EnemyState::emerging);
                  }});
  machine_.define(
      EnemyState::emerging,
      {.enter = [this] { emerge(); },
       .update =
           [this] { fly_then(heading_ * enemy_speed, emerging_seconds, EnemyState::chasing); }});
  machine_.define(EnemyState::chasing,
                  {.enter = [this] { plan(); }, .update = [this] { chase(); }});
  machine_.define(EnemyState::winding_up, {.update = [this] {
                    fly_then(heading_ * -enemy_speed, winding_seconds, EnemyState::lunging);
                  }});
  machine_.define(EnemyState::lunging, {.update = [this] { lunge(); }});
  machine_.define(EnemyState::recoiling, {.update = [this] {
                    fly_then(heading_ * enemy_speed, recoil_seconds_, EnemyState::chasing);
                  }});
  machine_.go(EnemyState::hidden);
}

Enemy::Enemy(EnemyContext& context, const Enemy& other)
    : Enemy(context, other.hole_, other.home_, other.wait_) {
  machine_.continue_from(other.machine_);
  body_ = context.level_bodies.world.counterpart(other.body_);
  route_ = other.route_;
  goal_ = other.goal_;
  ticks_since_progress_ = other.ticks_since_progress_;
  heading_ = other.heading_;
  pace_ = other.pace_;
  drift_ = other.drift_;
  recoil_seconds_ = other.recoil_seconds_;
}

void Enemy::tick() { machine_.tick(); }

void Enemy::vanish() {
  if (is_out()) context_.events.push_back({static_cast<int>(EventType::vanished), -1, position()});
  body_.remove();
  wait_ = 0;
  machine_.go(EnemyState::hidden);
}

tumble::PiecePose Enemy::pose() const {
  return {position(), angle_of(heading_), static_cast<int>(machine_.current())};
}

void Enemy::emerge() {
  heading_ = direction(context_.chance.range(0, 360));
  pace_ = context_.chance.range(0.85F, 1.15F);
  drift_ = direction(context_.chance.range(0, 360)) * 12;
  body_ = context_.level_bodies.world.circle(
      {home_, enemy_radius, soot, harmful, heading_ * enemy_speed});
  context_.events.push_back({static_cast<int>(EventType::emerged), hole_, home_});
}

Vec2 Enemy::nearest_chick() const {
  const Vec2 at = body_.position();
  Vec2 nearest = context_.chicks[0].position();
  for (const physics::Body& chick : context_.chicks) {
    if (distance(chick.position(), at) < distance(nearest, at)) nearest = chick.position();
  }
  return nearest;
}

void Enemy::plan() {
  goal_ = nearest_chick();
  context_.routes.plan(body_.position(), goal_, route_);
  ticks_since_progress_ = 0;
}

void Enemy::chase() {
  const Vec2 at = body_.position();
  const Vec2 chick = nearest_chick();
  if (distance(goal_, chick) > stale_distance || ++ticks_since_progress_ > most_idle_ticks) plan();
  while (!route_.empty() && distance(route_.back(), at) < arrival_distance) {
    route_.pop_back();
    ticks_since_progress_ = 0;
  }
  const bool pounces = route_.empty() || (distance(at, chick) < stale_distance &&
                                          !context_.level_bodies.world.sweep(
                                              at, chick, enemy_radius, {.mask = obstacle_bits}));
  heading_ = normalized((pounces ? chick : route_.back() + drift_) - at);
  fly(heading_ * (enemy_speed * pace_));
  if (line_ahead(attack_reach)) machine_.go(EnemyState::winding_up);
}

void Enemy::lunge() {
  body_.set_velocity(heading_ * lunge_speed);
  const auto hit = line_ahead(lunge_speed * tumble::tick_seconds);
  if (!hit) {
    if (machine_.time() >= lunging_seconds) machine_.go(EnemyState::chasing);
    return;
  }
  const float slant = context_.chance.range(-shove_slant, shove_slant);
  const float mass = hit->body.mass();
  const float impulse =
      std::min(shove, mass * std::min(most_shove_speed, mass * shove_speed_by_mass));
  hit->body.apply_impulse(normalized(Vec2{slant, 1}) * impulse, hit->point);
  context_.events.push_back({static_cast<int>(EventType::shoved), -1, hit->point});
  heading_ = rotated(hit->normal, context_.chance.range(-75, 75));
  recoil_seconds_ = context_.chance.range(0.15F, 0.45F);
  body_.set_velocity(heading_ * enemy_speed);
  machine_.go(EnemyState::recoiling);
}

std::optional<physics::Hit> Enemy::line_ahead(float reach) const {
  const Vec2 at = body_.position();
  return context_.level_bodies.world.sweep(at, at + heading_ * reach, enemy_radius,
                                           {.mask = line_bit});
}

void Enemy::fly(Vec2 velocity) const {
  body_.set_velocity(lerp(body_.velocity(), velocity, agility));
}

void Enemy::fly_then(Vec2 velocity, float seconds, EnemyState next) {
  fly(velocity);
  if (machine_.time() >= seconds) machine_.go(next);
}

}  // namespace chick
