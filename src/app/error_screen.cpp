#include "app/error_screen.hpp"

#include "core/utf8.hpp"

namespace tumble {
namespace {

constexpr Color error_background{"#29335c"};
constexpr float error_margin = 40;
constexpr Vec2 restart_button{340, 96};
constexpr int longest_message = 600;
constexpr int longest_traceback = 900;

void lay_out(Game& game, Scene& scene, const std::string& message, const std::string& advice) {
  scene.find("page").remove();
  Rect area = game.safe_area().grown(-error_margin);
  area.min.y += restart_button.y + error_margin / 2;
  const Node page =
      scene.group({.at = {area.min.x, area.max.y}, .tag = "page", .parent = scene.hud()});
  float y = 0;
  const auto add = [&](std::string_view text, float size, Color color) {
    const Label label = scene.label({.text = std::string{text},
                                     .font_size = size,
                                     .align = Align::left,
                                     .wrap = std::max(1.0F, area.size().x),
                                     .color = color,
                                     .parent = page});
    label.teleport({0, y - label.size().y / 2});
    y -= label.size().y + 0.8F * size;
  };
  const std::size_t split = std::min(message.find("\nstack traceback:"), message.size());
  std::string traceback = message.substr(std::min(split + 1, message.size()));
  std::replace(traceback.begin(), traceback.end(), '\t', ' ');
  add("Oops", 56, "#f9d44f");
  add(utf8::part(message.substr(0, split), 0, longest_message), 32, "#fffdf6");
  add(advice, 24, "#7cc576");
  add(utf8::part(traceback, 0, longest_traceback), 22, "#b9bfd6");
  page.set_scale(std::clamp(area.size().y / -y, 0.1F, 1.0F));
}

}  // namespace

ErrorScreen::ErrorScreen(std::string message, std::string advice, std::shared_ptr<Display> display,
                         GameLoop::EventFilter filter)
    : game({.size = {750, 750},
            .fit = Fit::expand,
            .window_size = Vec2{960, 720},
            .background = error_background}),
      loop(GameState::of(game), {}, {.may_save = false}, std::move(display), std::move(filter)) {
  game.scene(
      "error", [this, message = std::move(message), advice = std::move(advice)](Scene& scene) {
        lay_out(game, scene, message, advice);
        scene.on_resize([this, &scene, message, advice] { lay_out(game, scene, message, advice); });
        const auto restart = [this] {
          wants_restart = true;
          game.quit();
        };
        // The button is not focused, as the player may still be pressing Space or a gamepad's A.
        scene
            .button({.text = "Start again",
                     .size = restart_button,
                     .keys = {Key::enter, Key::pad_start},
                     .on_tap = restart,
                     .parent = scene.hud()})
            .dock(Dock::bottom, error_margin);
        scene.on_key([this, message](Key key, bool down) {
          if (down && key == Key::escape) game.quit();
          if (down && key == Key::c) game.copy(message);
        });
      });
  loop.start();
}

}  // namespace tumble
