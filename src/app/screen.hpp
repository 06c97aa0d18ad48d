#pragma once

#include <memory>
#include <optional>

#include "app/debug_overlay.hpp"
#include "app/game_state.hpp"
#include "app/viewport.hpp"
#include "gfx/device.hpp"
#include "gfx/painter.hpp"
#include "nodes/drawing.hpp"
#include "platform/window.hpp"

namespace tumble {

/// A window and its GL state, which can pass from one game to the next.
struct Display {
  std::unique_ptr<platform::Window> window;
  std::optional<gfx::Device> device;
};

/// Where a game is drawn: a window, or with none a pretended screen of a set size.
class Screen {
 public:
  Screen(GameState& game, Vec2 pixels, std::shared_ptr<Display> display = {})
      : game_(game),
        pixels_(pixels),
        display_(display ? std::move(display) : std::make_shared<Display>()) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  /// A window that the display has already is kept as it is.
  void open(const platform::WindowDef& def);
  /// Null unless one is shown.
  platform::Window* window() { return shown_ ? window_.get() : nullptr; }
  void resize(Vec2 pixels) { pixels_ = pixels; }
  void set_context_lost(bool lost);
  void show_overlay(bool shown) { overlay_ = shown ? std::optional{DebugOverlay{}} : std::nullopt; }
  /// Says that the game is held at this tick of so many; or with none, that it is not.
  void show_timeline(std::optional<std::array<std::int64_t, 2>> ticks) { timeline_ = ticks; }

  /// By the game's policy, for the screen as it is now.
  Viewport viewport() const;

  /// Draws a frame this far from the tick before the latest (0) to the latest (1). With no window,
  /// it goes as far as counting the draw calls.
  void draw(float between, double tick_cost = 0);
  /// Opens a hidden window if there is none.
  Image capture(float between = 1);
  /// What one of the top scene's cameras draws.
  Image capture_image(std::string_view name);
  /// Saves those that the game has asked for. One that cannot be written is only a warning.
  void save_captures();
  /// Of the last frame, without the overlay.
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
  std::optional<DebugOverlay> overlay_;
  std::optional<std::array<std::int64_t, 2>> timeline_;
  std::vector<SceneState*> in_sight_;
  int draw_calls_ = 0;
};

}  // namespace tumble
