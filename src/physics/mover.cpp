#include <tumble/physics/mover.hpp>

#include <tumble/core/time.hpp>

#include "core/check.hpp"

namespace tumble::physics {
namespace {

constexpr double per_pixel = 1024;
constexpr float largest_size = 4096;
constexpr float top_speed = 100'000;
constexpr std::size_t across = 0;
constexpr std::size_t up = 1;

std::int64_t units(double pixels) { return std::llround(pixels * per_pixel); }

float pixels(std::int64_t amount) {
  return static_cast<float>(static_cast<double>(amount) / per_pixel);
}

std::int64_t speed_to_rise(double height, std::int64_t gravity) {
  return std::llround(std::sqrt(static_cast<double>(2 * gravity * units(height))));
}

int ticks_of(std::string_view field, float seconds) {
  return static_cast<int>(std::lround(check::within(field, seconds, 0, 10) * ticks_per_second));
}

std::int64_t divided_down(std::int64_t value, std::int64_t by) {
  return value / by - (value % by < 0 ? 1 : 0);
}

}  // namespace

Mover::Mover(const MoverDef& def)
    : size_{units(check::within("size", def.size.x, 1, largest_size)),
            units(check::within("size", def.size.y, 1, largest_size))},
      tile_(units(check::within("tile", def.tile, 1, largest_size))),
      corner_(units(check::not_negative("corner", def.corner))),
      top_fall_speed_(units(check::within("top_fall_speed", def.top_fall_speed, 1, top_speed) /
                            ticks_per_second)),
      grace_ticks_(ticks_of("grace", def.grace)),
      buffer_ticks_(ticks_of("buffer", def.buffer)) {
  const double height = check::within("jump_height", def.jump_height, 1, largest_size);
  const double ticks =
      double{check::within("rise_time", def.rise_time, 0.05F, 10)} * ticks_per_second;
  const double hop =
      std::min<double>(height, check::within("hop_height", def.hop_height, 1, largest_size));
  // Gravity is rounded to whole units. The jump heights are kept, so the rise time may be a little
  // off where gravity is slight.
  gravity_ = std::max<std::int64_t>(2, units(2 * height / (ticks * ticks)));
  jump_speed_ = speed_to_rise(height, gravity_);
  hop_gravity_ = std::llround(static_cast<double>(gravity_) * height / hop);
  teleport(def.at);
}

void Mover::teleport(Vec2 at) {
  check::finite("at", at);
  at_ = {units(at.x) - size_[across] / 2, units(at.y)};
  rise_ = 0;
  grace_left_ = 0;
}

Vec2 Mover::position(Cell from) const {
  return {pixels(at_[across] + size_[across] / 2 - from.x * tile_),
          pixels(at_[up] - from.y * tile_)};
}

Vec2 Mover::velocity() const {
  return Vec2{pixels(moved_[across]), pixels(moved_[up])} * ticks_per_second;
}

void Mover::press_jump() {
  is_held_ = true;
  buffer_left_ = buffer_ticks_ + 1;
}

void Mover::release_jump() { is_held_ = false; }

void Mover::set_air_jumps(int count) { air_jumps_ = count; }

void Mover::launch(float height) {
  rise_ = speed_to_rise(check::within("height", height, 0, largest_size), gravity_);
  is_launched_ = is_leaping_ = true;
  grace_left_ = buffer_left_ = 0;
}

void Mover::jump_if_asked() {
  const bool has_footing = grace_left_ > 0;
  if (buffer_left_ > 0 &&
      (has_footing || (air_jumps_made_ < air_jumps_ && !(is_launched_ && rise_ > 0)))) {
    air_jumps_made_ += has_footing ? 0 : 1;
    rise_ = jump_speed_;
    contacts_.jumped = is_leaping_ = true;
    is_launched_ = false;
    buffer_left_ = grace_left_ = 0;
  }
  buffer_left_ = std::max(0, buffer_left_ - 1);
  grace_left_ = std::max(0, grace_left_ - 1);
}

void Mover::step(float run, const IsSolid& is_solid) {
  const std::int64_t forward =
      units(double{check::within("run", run, -top_speed, top_speed)} / ticks_per_second);
  const bool was_on_ground = contacts_.ground;
  const Pair before = at_;
  contacts_ = {};
  jump_if_asked();

  if (!(is_leaping_ && slip_past(across, forward, 1, is_solid)) && !move(across, forward, is_solid))
    (forward > 0 ? contacts_.right : contacts_.left) = true;

  // The mean of the speeds before and after is exact for a parabola. Extra gravity ends at the top.
  const bool is_cut_short = rise_ > gravity_ && !is_held_ && !is_launched_;
  const std::int64_t next = is_cut_short ? std::max<std::int64_t>(0, rise_ - hop_gravity_)
                                         : std::max(-top_fall_speed_, rise_ - gravity_);
  const std::int64_t way = (rise_ + next) / 2;
  rise_ = next;
  const int ahead = forward < 0 ? -1 : 1;
  const bool slipped = way > 0 && (slip_past(up, way, ahead, is_solid) ||
                                   (forward == 0 && slip_past(up, way, -ahead, is_solid)));
  if (!slipped && !move(up, way, is_solid)) {
    (way > 0 ? contacts_.ceiling : contacts_.ground) = true;
    rise_ = 0;
  }
  if (contacts_.ground) {
    contacts_.landed = !was_on_ground;
    grace_left_ = grace_ticks_ + 1;
    air_jumps_made_ = 0;
    is_leaping_ = is_launched_ = false;
  }
  moved_ = {at_[across] - before[across], at_[up] - before[up]};
}

// Returns how much of the move `way` is free along an axis. Only the tiles that the leading side
// enters are tested, so a tile that lies flush is never in the way.
std::int64_t Mover::clear_way(Pair from, std::size_t axis, std::int64_t way,
                              const IsSolid& is_solid) const {
  const std::size_t other = 1 - axis;
  const std::int64_t side = way > 0 ? 1 : -1;
  // `lead` is the last unit that the box covers in the direction of travel.
  const std::int64_t lead = from[axis] + (way > 0 ? size_[axis] - 1 : 0);
  const std::int64_t last = divided_down(lead + way, tile_);
  for (std::int64_t line = divided_down(lead, tile_); line != last;) {
    line += side;
    for (std::int64_t tile = divided_down(from[other], tile_);
         tile * tile_ < from[other] + size_[other]; ++tile) {
      const Cell cell{static_cast<int>(axis == across ? line : tile),
                      static_cast<int>(axis == across ? tile : line)};
      if (is_solid(cell)) return (way > 0 ? line * tile_ - 1 : (line + 1) * tile_) - lead;
    }
  }
  return way;
}

bool Mover::move(std::size_t axis, std::int64_t way, const IsSolid& is_solid) {
  const std::int64_t clear = clear_way(at_, axis, way, is_solid);
  at_[axis] += clear;
  return clear == way;
}

/// Makes the whole move, if need be after a nudge to this side to get round a corner. If it cannot,
/// it returns false and does not move.
bool Mover::slip_past(std::size_t axis, std::int64_t way, int side, const IsSolid& is_solid) {
  const std::size_t other = 1 - axis;
  Pair from = at_;
  if (clear_way(from, axis, way, is_solid) != way) {
    const std::int64_t trailing = from[other] + (side > 0 ? 0 : size_[other]);
    const std::int64_t nudge =
        side * ((divided_down(side * trailing, tile_) + 1) * tile_) - trailing;
    if (side * nudge > corner_ || clear_way(from, other, nudge, is_solid) != nudge) return false;
    from[other] += nudge;
    if (clear_way(from, axis, way, is_solid) != way) return false;
  }
  from[axis] += way;
  at_ = from;
  return true;
}

}  // namespace tumble::physics
