#pragma once

#include <string>
#include <vector>

#include "platform/event_source.hpp"

struct SDL_Window;

namespace tumble::platform {

struct WindowDef {
  std::string title{};
  Vec2 size{};
  /// Shrinks the window to suit the display, keeping its shape.
  bool fit_display = false;
  /// For drawing with no display. Nothing is shown.
  bool hidden = false;
  bool vsync = true;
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
  bool is_gles() const { return gles_; }
  static void* gl_function(const char* name);

  void poll(std::vector<Event>& events);
  /// Shows the frame, and with vsync waits for the display.
  void present();

 private:
  bool open(const WindowDef& def, Vec2 size, bool gles);

  SDL_Window* window_ = nullptr;
  void* context_ = nullptr;
  bool gles_ = false;
  bool vsync_;
  double last_present_ = 0;
  EventSource source_;
};

}  // namespace tumble::platform
