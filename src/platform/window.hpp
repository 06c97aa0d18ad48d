#pragma once

#include <bitset>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <tumble/core/color.hpp>

#include "platform/event.hpp"
#include "platform/system_request.hpp"

namespace tumble::platform {

struct WindowDef {
  std::string title{};
  Vec2 size{};
  /// Whether to shrink the window to fit the display, keeping its aspect ratio.
  bool fit_display = false;
  /// Whether the window is never shown, which allows drawing with no display.
  bool hidden = false;
  bool vsync = true;
  /// The icon's pixels, top row first.
  std::span<const Color> icon{};
  int icon_width = 0;
};

/// A window with an OpenGL 3.3 core or OpenGL ES 3 context. Failing to open is an `InputError`.
class Window {
 public:
  explicit Window(const WindowDef& def);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// Returns the size in physical pixels. A high-DPI display has several of them to one mouse unit.
  Vec2 pixels() const;
  /// Returns the part of the window, in physical pixels, that no notch or system bar covers.
  Rect safe_area() const;
  /// Returns how many physical pixels make one point, which is a CSS pixel on the web.
  float pixels_per_point() const;
  bool is_gles() const;

  void poll(std::vector<Event>& events);
  /// Returns which gamepads were connected at the last `poll`. Each takes the lowest number that is
  /// free.
  std::bitset<most_pads> pads() const;
  /// Returns whether the window will go on showing the last frame, if no new one is drawn.
  bool keeps_picture() const;
  /// Shows the frame if there is a new one, and with vsync waits for the display.
  void present(bool is_new = true);
  void run(const SystemRequest& request);
  /// Starts text input. Typing then changes this text and arrives as `edit` events, and only the
  /// keys of `leaves_text_field` arrive as keys. `area` is where the text shows, in fractions of
  /// the window. Call it again to move the caret or change the text.
  void start_typing(const TextEdit& edit, Rect area);
  void stop_typing();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Looks up an OpenGL function by name. It is not defined on the web, where the functions are
/// linked.
void* gl_function(const char* name);

}  // namespace tumble::platform
