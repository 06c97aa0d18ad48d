#include "runner/view/hud.hpp"

#include <tumble/core/format.hpp>

#include "look/menu.hpp"

namespace runner {
namespace {

using tumble::Align;
using tumble::Dock;

constexpr float bar_width = 70;

bool needs_advice(const Session& session) {
  return session.best_anywhere() < practised_distance && !session.autoplay;
}

}  // namespace

Hud::Hud(Scene& scene, const Session& session, std::function<void()> pause) {
  const Node corner = scene.group({.dock = Dock::top_left, .margin = 30});
  const auto text = [&scene](const Node& parent, const std::string& words, Vec2 at, float size,
                             Align align, bool verbatim = false) {
    return scene.label({.text = words,
                        .at = at,
                        .font_size = size,
                        .align = align,
                        .color = look::ink,
                        .outline = {look::paper, 5},
                        .verbatim = verbatim,
                        .parent = parent});
  };
  distance_ = text(corner, "", {0, -36}, 76, Align::left);
  scene.sprite({.image = std::string{image_of(Pickup::coin)}, .at = {22, -108}, .parent = corner});
  coins_ = text(corner, "", {54, -108}, 42, Align::left);
  if (session.best().distance > 0)
    text(corner,
         tumble::formatted("{} {} m", session.kind() == Session::Kind::race ? "Ghost" : "Best",
                           session.best().distance),
         {170, -110}, 32, Align::left)
        .set_opacity(0.75F);
  for (const Pickup prize : {Pickup::magnet, Pickup::shield, Pickup::double_jump}) {
    const Node badge = scene.sprite({.image = std::string{image_of(prize)}, .parent = corner});
    const Node bar =
        scene.rect({.at = {0, -44}, .corner_radius = 5, .color = look::ink, .parent = badge});
    powers_.push_back({prize, badge, bar});
  }
  pause_ = look::add_pause_button(
      scene, {.dock = Dock::top_right, .margin = 24, .on_tap = std::move(pause)});

  advice_ = scene.group({.dock = Dock::center});
  const tumble::Label title = text(advice_, session.title(), {0, 330}, 40, Align::center, true);
  tumble::kit::fit_words(title, 700);
  if (needs_advice(session)) {
    text(advice_, "Tap to jump", {0, 235}, 72, Align::center);
    text(advice_, "Hold to jump higher", {0, 155}, 44, Align::center);
  }
}

void Hud::fade_advice(const Session& session) const {
  advice_.run(
      act::sequence({act::delay(needs_advice(session) ? 4.5F : 1.5F), act::fade_to(0, 0.5F)}));
}

void Hud::show(const Run& run) {
  distance_.set_text(std::to_string(run.distance()) + " m");
  coins_.set_text(std::to_string(run.coins()));
  float x = 34;
  for (const auto& [prize, badge, bar] : powers_) {
    badge.set_visible(run.power(prize) > 0);
    badge.teleport({x, -182});
    bar.set_size({prize == Pickup::shield ? 0 : bar_width * run.power(prize), 10});
    x += badge.visible() ? 86 : 0;
  }
}

void Hud::hide_all_but_the_score() const {
  pause_.set_visible(false);
  advice_.set_visible(false);
}

}  // namespace runner
