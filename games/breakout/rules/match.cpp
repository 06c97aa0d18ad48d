#include "breakout/rules/match.hpp"

namespace breakout {

Match::Match(const tumble::Level& level, const MatchDef& def)
    : fixed_speed_(def.fixed_speed),
      random_(static_cast<std::uint64_t>(level.seed)),
      wall_(layout_of(level), events_, random_,
            [this](Rect place) {
              return std::none_of(balls_.begin(), balls_.end(), [place](const Ball& ball) {
                return place.grown(ball_radius + 1).contains(ball.at);
              });
            }),
      score_(def.score),
      lives_(def.lives) {
  wall_.on_break = [this](const Brick& brick, int cell) { break_brick(brick, cell); };
  phase_.define(Phase::ready, {.enter = [this] { serve(); },
                               .update =
                                   [this] {
                                     move_balls();
                                     if (!can_launch()) phase_.go(Phase::playing);
                                   }});
  phase_.define(Phase::playing, {.update = [this] { play(); }, .exit = [this] { finish(); }});
  phase_.define(Phase::cleared, {.enter = [this] { score_ += points_per_star * outcome().stars; }});
  phase_.go(Phase::ready);
}

std::optional<tumble::Refusal> Match::apply(const tumble::Move& move) {
  if (auto refusal = check_move(rules(), move)) return refusal;
  if (outcome().status != tumble::Outcome::playing) return tumble::Refusal{"the level is over"};
  if (static_cast<MoveKind>(move.type) == MoveKind::paddle) {
    wanted_x_ = static_cast<float>(move.values[0]);
  } else if (static_cast<MoveKind>(move.type) == MoveKind::bot) {
    return tumble::Refusal{"the bot plays only in a proof"};
  } else if (can_launch()) {
    launch_wanted_ = true;
  } else {
    return tumble::Refusal{"there is no ball on the paddle"};
  }
  return std::nullopt;
}

void Match::tick() {
  events_.list.clear();
  ++ticks_;
  place_paddle();
  phase_.tick();
  launch_wanted_ = false;
}

tumble::Outcome Match::outcome() const {
  if (phase_.in(Phase::cleared)) return {tumble::Outcome::won, std::max(1, 3 - lives_lost_)};
  return {phase_.in(Phase::over) ? tumble::Outcome::lost : tumble::Outcome::playing};
}

float Match::speed() const {
  const float factor = has(Bonus::fast) ? fast_factor : has(Bonus::slow) ? slow_factor : 1;
  return fixed_speed_.value_or(std::clamp(base_speed_ * factor, slowest, very_fastest));
}

bool Match::can_launch() const {
  return std::any_of(balls_.begin(), balls_.end(), [](const Ball& ball) { return ball.held_at; });
}

void Match::serve() {
  base_speed_ = first_speed;
  combo_ = 0;
  balls_ = {
      {.id = ++last_id_, .at = {paddle_.x + serve_offset, paddle_line}, .held_at = serve_offset}};
}

void Match::play() {
  for (int& left : ticks_left_) left = std::max(0, left - 1);
  wall_.tick();
  move_balls();
  work_laser();
  move_capsules();
  count_events();
  show_mercy();
  if (wall_.left_to_break() == 0) {
    phase_.go(Phase::cleared);
  } else if (balls_.empty()) {
    lose_life();
  }
}

void Match::finish() {
  ticks_left_ = {};
  balls_.clear();
  capsules_.clear();
  bolts_.clear();
}

void Match::place_paddle() {
  const float wanted = has(Bonus::wide)     ? wide_width
                       : has(Bonus::narrow) ? narrow_width
                                            : paddle_width;
  const float step = paddle_growth * tumble::tick_seconds;
  paddle_.width = std::clamp(wanted, paddle_.width - step, paddle_.width + step);
  paddle_.x =
      std::clamp(wanted_x_, field.min.x + paddle_.width / 2, field.max.x - paddle_.width / 2);
}

void Match::move_balls() {
  const BallMover flight{
      wall_, events_, random_, paddle_, has(Bonus::energy), has(Bonus::sticky), has(Bonus::floor)};
  const Rect room = field.grown(-ball_radius - 1);
  for (Ball& ball : balls_) {
    if (ball.held_at) {
      const float offset = std::clamp(*ball.held_at, -paddle_.width / 2, paddle_.width / 2);
      ball.at = {std::clamp(paddle_.x + offset, room.min.x, room.max.x), paddle_line};
      const bool tired =
          phase_.in(Phase::playing) && ++ball.held_ticks > ticks_in(sticky_hold_seconds);
      if (!launch_wanted_ && !tired) continue;
      ball.heading = return_heading(*ball.held_at / paddle_.reach());
      ball.held_at.reset();
      events_.add(EventType::launched, ball.at, ball.id);
    }
    flight.fly(ball, speed() * tumble::tick_seconds);
  }
  std::erase_if(balls_, [this](const Ball& ball) {
    if (ball.at.y < field.min.y) events_.add(EventType::ball_lost, ball.at, ball.id);
    return ball.at.y < field.min.y;
  });
}

void Match::lose_life() {
  ++lives_lost_;
  events_.add(EventType::life_lost, {paddle_.x, paddle_top});
  phase_.go(--lives_ > 0 ? Phase::ready : Phase::over);
}

void Match::count_events() {
  ++ticks_without_damage_;
  for (const tumble::Event& event : events_.list) {
    const EventType type = type_of(event);
    if (type == EventType::returned) combo_ = 0;
    if (type == EventType::dented) score_ += points_per_hit;
    if (type == EventType::dented || type == EventType::broke) ticks_without_damage_ = 0;
    if (type == EventType::returned || (type == EventType::bounced && event.piece >= 0)) {
      base_speed_ = std::min(fastest, base_speed_ + speed_per_hit);
    }
  }
}

void Match::break_brick(const Brick& brick, int cell) {
  score_ += points_per_brick + points_per_combo * combo_;
  events_.add(EventType::broke, center_of(cell), combo_, cell);
  combo_ = std::min(longest_combo, combo_ + 1);
  if (brick.bonus) capsules_.push_back({++last_id_, center_of(cell), *brick.bonus, brick.points});
}

}  // namespace breakout
