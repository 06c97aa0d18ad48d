#include "app/developer_keys.hpp"

#include <utility>

#include <tumble/core/time.hpp>

#include "app/debug_overlay.hpp"
#include "platform/system.hpp"

namespace tumble {
namespace {

constexpr double seconds_to_repeat = 0.35;

}  // namespace

bool DeveloperKeys::hear(const platform::Event& event, bool shows_timeline) {
  using Type = platform::Event::Type;
  if (event.type == Type::focus_lost || event.type == Type::focus_gained)
    is_window_focused_ = event.type == Type::focus_gained;
  if (event.type == Type::key_down || event.type == Type::key_up)
    return hear_key(static_cast<Key>(event.id), event.type == Type::key_down);
  if (event.type == Type::pointer_up) is_dragging_ = false;
  if (!shows_timeline) return false;
  if (event.type == Type::pointer_down)
    is_dragging_ = event.at.y > 1 - DebugOverlay::timeline_share;
  if (is_dragging_ && (event.type == Type::pointer_down || event.type == Type::pointer_move)) {
    // A seek may replay the game from the start, so only the latest seek of a frame is kept.
    if (!commands_.empty() && commands_.back().kind == DeveloperCommand::seek) commands_.pop_back();
    commands_.push_back({DeveloperCommand::seek, std::clamp(event.at.x, 0.0F, 1.0F)});
  }
  return false;
}

bool DeveloperKeys::hear_key(Key key, bool down) {
  if (key == Key::shift) is_shifted_ = down;
  if (key != Key::f1 && (key < Key::f4 || key > Key::f8)) return false;
  held_step_ = 0;
  if (!down) return true;
  if (key == Key::f7 || key == Key::f8) {
    held_step_ = (key == Key::f7 ? -1 : 1) * (is_shifted_ ? ticks_per_second : 1);
    pressed_at_ = platform::seconds_now();
  }
  commands_.push_back({key == Key::f1   ? DeveloperCommand::toggle_overlay
                       : key == Key::f4 ? DeveloperCommand::restart
                       : key == Key::f5 ? DeveloperCommand::replay
                       : key == Key::f6 ? DeveloperCommand::toggle_pause
                                        : DeveloperCommand::step,
                       static_cast<double>(held_step_)});
  return true;
}

std::vector<DeveloperCommand> DeveloperKeys::take_commands(bool shows_timeline) {
  if (commands_.empty() && shows_timeline && held_step_ != 0 &&
      platform::seconds_now() > pressed_at_ + seconds_to_repeat)
    commands_.push_back({DeveloperCommand::step, static_cast<double>(held_step_)});
  return std::exchange(commands_, {});
}

}  // namespace tumble
