#pragma once

#include "app/viewport.hpp"
#include "platform/window.hpp"
#include "ui/controls.hpp"

namespace tumble {

/// Keeps a window's text input the same as the field that is being typed in.
class TextInputSync {
 public:
  /// Notes an edit that the window itself has made, so that `tell` does not send it back.
  void hear(const platform::TextEdit& edit) {
    if (told_) told_->edit = edit;
  }

  /// Starts, updates or stops the window's text input. Call it only after the game has received all
  /// of the window's edits, or it would undo some typing.
  void tell(platform::Window& window, std::optional<TextInputState> wanted, const Viewport& view) {
    if (wanted) wanted->area = view.from_window(window.pixels()).inverse().bounds(wanted->area);
    if (std::exchange(told_, wanted) == wanted) return;
    wanted ? window.start_typing(wanted->edit, wanted->area) : window.stop_typing();
  }

 private:
  /// What the window was last told. Its area is in fractions of the window's size.
  std::optional<TextInputState> told_;
};

}  // namespace tumble
