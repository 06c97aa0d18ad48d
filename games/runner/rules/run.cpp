#include "runner/rules/run.hpp"

#include <tumble/core/time.hpp>

namespace runner {
namespace {

using tumble::Outcome;

constexpr int power_ticks = power_seconds * tumble::ticks_per_second;
/// What has been taken or smashed is forgotten this many columns beyond the left edge.
constexpr int margin = 8;

std::uint64_t bit_of(int index) { return std::uint64_t{1} << (static_cast<unsigned>(index) % 64); }

}  // namespace

Run::Run(std::shared_ptr<Course> course, bool powers)
    : course_(std::move(course)), sprinter_(course_->def().at_top_speed), powers_(powers) {}

std::optional<tumble::Refusal> Run::apply(const tumble::Move& move) {
  if (auto refusal = check_move(rules(), move)) return refusal;
  if (is_held_ == (move.type == press))
    return tumble::Refusal{is_held_ ? "the button is already down" : "the button is not down"};
  is_held_ = !is_held_;
  is_held_ ? sprinter_.mover.press_jump() : sprinter_.mover.release_jump();
  return std::nullopt;
}

Column Run::column(int index) const {
  Column column = course_->column(index);
  if ((taken_ & bit_of(index)) != 0) column.prize = Pickup::none;
  if ((smashed_ & bit_of(index)) != 0) column.blocks = 0;
  return column;
}

float Run::power(Pickup prize) const {
  if (prize == Pickup::shield) return static_cast<float>(shield_ticks_) / whole_shield;
  return static_cast<float>(prize == Pickup::magnet ? magnet_ticks_ : double_jump_ticks_) /
         power_ticks;
}

void Run::tick() {
  event_count_ = 0;
  if (outcome_.status != Outcome::playing) return;
  magnet_ticks_ = std::max(0, magnet_ticks_ - 1);
  double_jump_ticks_ = std::max(0, double_jump_ticks_ - 1);
  move();
  take_prizes();
  judge();
}

void Run::move() {
  const int first = sprinter_.first_column();
  const bool was_stopped = sprinter_.mover.contacts().right;
  sprinter_.mover.set_air_jumps(double_jump_ticks_ > 0 ? 1 : 0);
  sprinter_.step([this](Cell cell) { return column(cell.x).is_solid(cell.y); });
  if (sprinter_.first_column() > first) {
    coins_missed_ += column(first).prize == Pickup::coin ? 1 : 0;
    taken_ &= ~bit_of(first - margin);
    smashed_ &= ~bit_of(first - margin);
  }

  const auto& contacts = sprinter_.mover.contacts();
  const Vec2 feet = sprinter_.feet();
  if (contacts.jumped) report(EventType::jumped, feet);
  if (contacts.landed && sprinter_.ticks() > 1) report(EventType::landed, feet);
  if (contacts.right && !was_stopped) ++bumps_;
  if (shield_ticks_ > 0) return use_shield();
  if (contacts.right && !was_stopped) report(EventType::bumped, feet + legs.size / 2);
}

// Smashes a wall or throws the runner out of a gap. The shield then lasts a little longer, as one
// obstacle may lead straight into another, and never runs out in the middle of a rescue.
void Run::use_shield() {
  const Vec2 feet = sprinter_.feet();
  const auto& contacts = sprinter_.mover.contacts();
  const bool falls = feet.y < -rescue_depth && sprinter_.mover.velocity().y < 0;
  const bool smashes = contacts.right && feet.y >= 0;
  if (falls) {
    sprinter_.mover.launch(rescue_height);
    report(EventType::rescued, feet);
  } else if (smashes) {
    smashed_ |= bit_of(sprinter_.column() + 1);
    report(EventType::smashed, feet + legs.size / 2);
  }
  is_being_rescued_ = falls || (is_being_rescued_ && !contacts.ground);
  if (falls || smashes || shield_ticks_ < whole_shield)
    shield_ticks_ = std::max(is_being_rescued_ ? 1 : 0, shield_ticks_ - 1);
}

void Run::take_prizes() {
  const Vec2 middle = sprinter_.feet() + Vec2{0, legs.size.y / 2};
  const float coin_reach = magnet_ticks_ > 0 ? magnet_distance : grab_distance;
  const int reach = static_cast<int>(coin_reach) / tile + 1;
  for (int index = sprinter_.column() - reach, end = index + 2 * reach; index <= end; ++index) {
    const Column near = column(index);
    if (near.prize == Pickup::none || (near.prize != Pickup::coin && !powers_)) continue;
    const Vec2 at{(static_cast<float>(index - sprinter_.first_column()) + 0.5F) * tile -
                      sprinter_.first_column_gone(),
                  near.prize_height};
    if (tumble::distance(at, middle) > (near.prize == Pickup::coin ? coin_reach : grab_distance))
      continue;
    taken_ |= bit_of(index);
    if (near.prize == Pickup::coin) ++coins_;
    if (near.prize == Pickup::magnet) magnet_ticks_ = power_ticks;
    if (near.prize == Pickup::shield) shield_ticks_ = whole_shield;
    if (near.prize == Pickup::double_jump) double_jump_ticks_ = power_ticks;
    report(EventType::took, at, static_cast<int>(near.prize));
  }
}

void Run::judge() {
  const Vec2 feet = sprinter_.feet();
  distance_ = std::max(distance_, sprinter_.column() - home_column);
  if (feet.y < -deepest_fall || feet.x < -legs.size.x / 2) {
    outcome_.status = Outcome::lost;
    report(EventType::lost, feet);
  } else if (course_->def().distance && distance_ >= course_->def().distance) {
    outcome_ = {Outcome::won, 1 + (bumps_ == 0 ? 1 : 0) + (coins_ >= coins_missed_ ? 1 : 0)};
    report(EventType::finished, feet);
  }
}

float Run::promise() const {
  const auto whole = static_cast<float>(course_->def().distance.value_or(distance_ + 1));
  return std::max(static_cast<float>(outcome_.stars), static_cast<float>(distance_) / whole) / 3;
}

void Run::report(EventType what, Vec2 at, int value) {
  if (event_count_ < events_.size())
    events_[event_count_++] = {static_cast<int>(what), -1, at, value};
}

}  // namespace runner
