#pragma once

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
  /// Shrinks the window to suit the display, keeping its shape.
  bool fit_display = false;
  /// For drawing with no display. Nothing is shown.
  bool hidden = false;
  bool vsync = true;
  /// Top row first.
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

  /// In real pixels, of which a high-DPI display has several to the mouse's one.
  Vec2 pixels() const;
  /// The part, in those pixels, that no notch or system bar covers.
  Rect safe_area() const;
  bool is_gles() const;

  void poll(std::vector<Event>& events);
  /// Shows the frame, and with vsync waits for the display.
  void present();
  void run(const SystemRequest& request);
  /// From now on, typing changes this text and comes as `edit` events, and only the keys of
  /// `leaves_text_field` come as keys. `area` is where it shows, in shares of the window. Call it
  /// again to move the caret or change the text.
  void start_typing(const TextEdit& edit, Rect area);
  void stop_typing();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Not on the web, where the functions are linked.
void* gl_function(const char* name);

}  // namespace tumble::platform
