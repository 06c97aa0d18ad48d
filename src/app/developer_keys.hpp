#pragma once

#include <vector>

#include "platform/event.hpp"

namespace tumble {

/// Something that a game's maker asks of its `Run`.
struct DeveloperCommand {
  enum Kind { toggle_overlay, restart, replay, toggle_pause, step, seek };

  Kind kind;
  /// For a step, the ticks to go on or back. For a seek, the share of the timeline to go to.
  double amount = 0;
};

/// Turns F1, F4 to F8 and drags along the timeline into commands.
class DeveloperKeys {
 public:
  /// Returns true if the event is one of these keys, which the game is not to hear.
  bool hear(const platform::Event& event, bool shows_timeline);
  /// Returns the commands since the last call, and a further step if a key for one is being held.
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
