#pragma once

#include "app/viewport.hpp"
#include "platform/window.hpp"
#include "ui/controls.hpp"

namespace tumble {

/// Keeps a window's text input the same as the field that is being typed in.
class TextInputSync {
 public:
  /// The window has changed the text itself.
  void hear(const platform::TextEdit& edit) {
    if (told_) told_->edit = edit;
  }

  /// Call it only once the game has heard all that the window has said, or typing would be undone.
  void tell(platform::Window& window, std::optional<Typing> wanted, const Viewport& view) {
    if (wanted) wanted->area = view.from_window(window.pixels()).inverse().bounds(wanted->area);
    if (std::exchange(told_, wanted) == wanted) return;
    wanted ? window.start_typing(wanted->edit, wanted->area) : window.stop_typing();
  }

 private:
  /// Its area is in shares of the window.
  std::optional<Typing> told_;
};

}  // namespace tumble
