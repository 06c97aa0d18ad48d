#pragma once

#include <memory>
#include <optional>

#include "app/debug_overlay.hpp"
#include "app/game_state.hpp"
#include "app/viewport.hpp"
#include "gfx/device.hpp"
#include "gfx/painter.hpp"
#include "gfx/still_frames.hpp"
#include "nodes/drawing.hpp"
#include "platform/window.hpp"

namespace tumble {

/// A window and its GL state, which can pass from one game to the next.
struct Display {
  std::unique_ptr<platform::Window> window;
  std::optional<gfx::Device> device;
};

/// Draws a game in a window or, in a headless run, on a simulated screen of a set size.
class Screen {
 public:
  Screen(GameState& game, Vec2 pixels, std::shared_ptr<Display> display = {})
      : game_(game),
        pixels_(pixels),
        display_(display ? std::move(display) : std::make_shared<Display>()) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  /// Opens the window. If the display already has a window, that one is kept as it is.
  void open(const platform::WindowDef& def);
  /// Returns the window, or null if none is shown.
  platform::Window* window() { return shown_ ? window_.get() : nullptr; }
  void resize(Vec2 pixels) { pixels_ = pixels; }
  void set_context_lost(bool lost);
  void show_overlay(bool shown) { overlay_ = shown ? std::optional{DebugOverlay{}} : std::nullopt; }
  /// Shows the timeline, given the present tick and the last tick. Pass no value to hide it.
  void show_timeline(std::optional<std::array<std::int64_t, 2>> ticks) { timeline_ = ticks; }

  /// Returns the viewport that the game's `Fit` policy gives for the screen's present size.
  Viewport viewport() const;

  /// Draws a frame this far from the tick before the latest (0) to the latest (1). With no window,
  /// it goes as far as counting the draw calls.
  void draw(float between, double tick_cost = 0);
  /// Draws a frame and returns it as an image. It opens a hidden window if there is no window.
  Image capture(float between = 1);
  /// Returns the image with this name that one of the top scene's cameras renders.
  Image capture_image(std::string_view name);
  /// Saves the screenshots that the game has asked for. A failure to write one only prints a
  /// warning.
  void save_captures();
  /// Returns the number of draw calls in the last frame, not counting the debug overlay.
  int draw_calls() const { return draw_calls_; }

 private:
  Vec2 pixels() const { return shown_ ? window_->pixels() : pixels_; }
  void paint(gfx::Target* target, float between);
  void paint_change(const Viewport& view, float between);
  void paint_scenes(std::span<SceneState* const> scenes, const Viewport& view, Vec2 shift,
                    float opacity, float between);

  GameState& game_;
  Vec2 pixels_;
  bool shown_ = false;
  std::shared_ptr<Display> display_;
  std::unique_ptr<platform::Window>& window_ = display_->window;
  std::optional<gfx::Device>& device_ = display_->device;
  Connection uploading_;
  gfx::Painter painter_;
  gfx::StillFrames still_frames_;
  std::optional<DebugOverlay> overlay_;
  std::optional<std::array<std::int64_t, 2>> timeline_;
  std::vector<SceneState*> in_sight_;
  int draw_calls_ = 0;
};

}  // namespace tumble
