#include "breakout/rules/match.hpp"

// The part of `Match` that deals with bonuses: their fall, and what each does.
namespace breakout {
namespace {

constexpr float split_degrees = 28;

std::optional<Bonus> opposite_of(Bonus bonus) {
  switch (bonus) {
    case Bonus::wide: return Bonus::narrow;
    case Bonus::narrow: return Bonus::wide;
    case Bonus::fast: return Bonus::slow;
    case Bonus::slow: return Bonus::fast;
    default: return std::nullopt;
  }
}

int duration_of(Bonus bonus) { return ticks_in(bonus_seconds[static_cast<std::size_t>(bonus)]); }

}  // namespace

float Match::share_left(Bonus bonus) const {
  if (!has(bonus)) return 0;
  return static_cast<float>(ticks_left_[static_cast<std::size_t>(bonus)]) /
         static_cast<float>(duration_of(bonus));
}

void Match::move_capsules() {
  const Rect catching = paddle_.rect().grown(capsule_radius);
  for (Capsule& capsule : capsules_) {
    capsule.at.y -= capsule_speed * tumble::tick_seconds;
    if (catching.contains(capsule.at)) grant(capsule);
  }
  std::erase_if(capsules_, [catching](const Capsule& capsule) {
    return catching.contains(capsule.at) || capsule.at.y < field.min.y;
  });
}

void Match::grant(const Capsule& capsule) {
  events_.add(EventType::caught, capsule.at, static_cast<int>(capsule.bonus));
  ticks_left_[static_cast<std::size_t>(capsule.bonus)] = duration_of(capsule.bonus);
  if (const auto other = opposite_of(capsule.bonus))
    ticks_left_[static_cast<std::size_t>(*other)] = 0;
  if (capsule.bonus == Bonus::life) lives_ = std::min(most_lives, lives_ + 1);
  if (capsule.bonus == Bonus::multi) split_ball();
  if (capsule.bonus == Bonus::points) {
    score_ += capsule.points;
    events_.add(EventType::scored, capsule.at, capsule.points);
  }
}

void Match::split_ball() {
  // Split the highest ball, which has the longest to live. If the last ball has just been lost, the
  // new ones start from the paddle.
  const auto highest = std::max_element(
      balls_.begin(), balls_.end(), [](const Ball& a, const Ball& b) { return a.at.y < b.at.y; });
  const bool from_paddle = highest == balls_.end() || highest->at.y <= paddle_line;
  const Vec2 at = from_paddle ? Vec2{paddle_.x, paddle_line} : highest->at;
  const Vec2 heading = from_paddle ? Vec2{0, 1} : highest->heading;
  for (const float turn : {-split_degrees, split_degrees}) {
    if (std::ssize(balls_) == most_balls) return;
    balls_.push_back({.id = ++last_id_, .at = at, .heading = playable(rotated(heading, turn))});
  }
}

void Match::work_laser() {
  const int left = ticks_left_[static_cast<std::size_t>(Bonus::laser)];
  if (left > 0 && left % ticks_in(laser_seconds_between) == 0) {
    for (const float side : {-1.0F, 1.0F}) {
      bolts_.push_back(
          {++last_id_, {paddle_.x + side * (paddle_.width / 2 - cannon_inset), paddle_top}});
    }
    events_.add(EventType::shot, {paddle_.x, paddle_top});
  }
  const float step = laser_speed * tumble::tick_seconds;
  for (auto bolt = bolts_.begin(); bolt != bolts_.end();) {
    const auto hit = wall_.first_hit(bolt->at, {0, 1}, step, 2);
    if (hit && hit->cell >= 0) wall_.strike(hit->cell, false);
    bolt->at.y += step;
    bolt = hit ? bolts_.erase(bolt) : bolt + 1;
  }
}

void Match::show_mercy() {
  if (ticks_without_damage_ < ticks_in(mercy_seconds)) return;
  ticks_without_damage_ = 0;
  const Bonus help = wall_.has_stone() ? Bonus::energy : Bonus::laser;
  capsules_.push_back({++last_id_, {paddle_.x, field.center().y}, help, 0});
}

}  // namespace breakout
