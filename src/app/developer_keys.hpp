#pragma once

#include <vector>

#include "platform/event.hpp"

namespace tumble {

/// A command that a game's developer gives to `Run` with a function key or the timeline.
struct DeveloperCommand {
  enum Kind { toggle_overlay, restart, replay, toggle_pause, step, seek };

  Kind kind;
  /// For a step, the ticks to move, negative to go back. For a seek, the fraction of the timeline.
  double amount = 0;
};

/// Turns F1, F4 to F8 and drags along the timeline into commands.
class DeveloperKeys {
 public:
  /// Handles a window event. Returns true for a developer key, which the game must not receive.
  bool hear(const platform::Event& event, bool shows_timeline);
  /// Returns the commands given since the last call, or a repeated step if F7 or F8 is being held.
  std::vector<DeveloperCommand> take_commands(bool shows_timeline);
  bool is_window_focused() const { return is_window_focused_; }

 private:
  bool hear_key(Key key, bool down);

  std::vector<DeveloperCommand> commands_;
  /// The step that a held key repeats, or 0, and when that key went down.
  int held_step_ = 0;
  double pressed_at_ = 0;
  bool is_shifted_ = false;
  bool is_dragging_ = false;
  bool is_window_focused_ = true;
};

}  // namespace tumble
