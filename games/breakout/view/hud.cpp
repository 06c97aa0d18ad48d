#include "breakout/view/hud.hpp"

#include <tumble/core/format.hpp>

#include "look/menu.hpp"
#include "look/settings.hpp"

namespace breakout {
namespace {

using tumble::Align;
using tumble::formatted;

constexpr float countdown_y = 72;
constexpr float bar_width = 56;
constexpr float hearts_right = 590;

void add_wordmark(Scene& scene, const Node& parent, Vec2 at) {
  constexpr std::string_view word = "BREAKOUT";
  for (int i = 0; i < std::ssize(word); ++i) {
    const auto place = static_cast<float>(i);
    const Node tile = scene.rect({.at = at + Vec2{(place - 3.5F) * 78, 0},
                                  .size = {68, 80},
                                  .corner_radius = 12,
                                  .rotation = i % 2 == 0 ? 4.0F : -3.0F,
                                  .color = color_of(static_cast<BrickColor>(i % 6)),
                                  .outline = {look::ink, 4},
                                  .parent = parent});
    scene.label({.text = {word[static_cast<std::size_t>(i)]},
                 .font_size = 62,
                 .color = look::ink,
                 .verbatim = true,
                 .parent = tile});
    const auto hop =
        act::sequence({act::move_by({0, 16}, 0.18F, Ease::quad_out),
                       act::move_by({0, -16}, 0.45F, Ease::bounce_out), act::delay(1.8F)});
    tile.run(act::sequence({act::delay(0.3F + 0.08F * place), act::repeat(hop)}));
  }
}

/// Fades a node in or out by a step.
void ease_opacity(const Node& node, bool wanted) {
  node.set_opacity(node.opacity() + (wanted ? 0.1F : -0.15F));
}

}  // namespace

Hud::Hud(const tumble::Game& game, Scene& scene, const Campaign& campaign,
         std::function<void()> pause)
    : best_(campaign.scores().to_beat()),
      score_shown_(campaign.carried().score),
      score_room_(campaign.trial() ? 160 : 300) {
  // The two halves are laid out on the design area, and then moved to the safe area's top corners.
  const Node left = scene.group({.parent = scene.hud()});
  const Node right = scene.group({.parent = scene.hud()});
  const auto dock = [&game, left, right] {
    const Rect safe = game.safe_area();
    left.teleport({safe.min.x, safe.max.y - design_size.y});
    right.teleport(safe.max - design_size);
  };
  dock();
  scene.on_resize(dock);
  const Color faint = look::ink.faded(0.75F);
  score_ = scene.label({.at = {field.min.x + 4, 1288},
                        .font_size = 58,
                        .align = Align::left,
                        .color = look::ink,
                        .parent = left});
  best_label_ = scene.label({.at = {field.min.x + 6, 1237},
                             .font_size = 28,
                             .align = Align::left,
                             .color = faint,
                             .parent = left});
  if (const auto& trial = campaign.trial()) {
    look::add_button(scene, {.text = "Back",
                             .at = {265, 1272},
                             .size = Vec2{130, 84},
                             .font_size = 34,
                             .color = look::white,
                             .on_tap = trial->on_leave,
                             .tag = "leave",
                             .parent = left});
  } else {
    scene.label({.text = formatted("Level {} of {}", campaign.number(), campaign.level_count()),
                 .at = {hearts_right + 20, 1237},
                 .font_size = 28,
                 .align = Align::right,
                 .color = faint,
                 .parent = right});
  }
  for (std::size_t i = 0; i < hearts_.size(); ++i) {
    hearts_[i] =
        scene.group({.at = {hearts_right - 46 * static_cast<float>(i), 1286}, .parent = right});
    hearts_[i].set_scale(0);
    add_art(scene, hearts_[i], "heart", look::red);
    add_art(scene, hearts_[i], "heart_edge", look::ink);
  }
  pause_button_ = look::add_pause_button(
      scene, {.at = {field.max.x - 42, 1272}, .on_tap = std::move(pause), .parent = right});

  for (std::size_t i = 0; i < bonus_count; ++i) {
    const Badge badge{scene, scene.root()};
    badge.show(static_cast<Bonus>(i));
    const Node bar =
        scene.rect({.at = {0, -38}, .corner_radius = 4, .color = look::ink, .parent = badge.node});
    countdowns_.push_back({badge, bar});
  }
  add_greeting(game, scene, campaign);
}

void Hud::add_greeting(const tumble::Game& game, Scene& scene, const Campaign& campaign) {
  const tumble::Level& level = campaign.level();
  greeting_ = scene.group({.z = effect_layer});
  // The game's name goes in the space under the bricks, if the level leaves enough.
  const bool roomy =
      std::all_of(level.pieces.begin(), level.pieces.end(),
                  [&](const tumble::Piece& piece) { return level.rows - piece.at.y <= rows - 5; });
  if (campaign.is_opening() && !campaign.trial() && roomy && !look::is_calm(game))
    add_wordmark(scene, greeting_, {field.center().x, 680});
  const std::string title = level.title.empty()
                                ? game.translate(formatted("Level {}", campaign.number()))
                            : campaign.is_own() ? game.translate(level.title)
                                                : level.title;
  const auto add_line = [&](const std::string& text, float y, float size, Color color) {
    tumble::kit::fit_words(scene.label({.text = text,
                                        .at = {field.center().x, y},
                                        .font_size = size,
                                        .color = color,
                                        .verbatim = true,
                                        .parent = greeting_}),
                           field.size().x - 40);
  };
  add_line(title, 535, 56, look::ink);
  if (!level.author.empty())
    add_line(game.translate("by ") + level.author, 482, 30, look::ink.faded(0.75F));

  prompt_ =
      scene.label({.text = game.preferences().is_touch_screen ? "Slide to move, let go to launch"
                                                              : "Slide to move, tap to launch",
                   .at = {field.center().x, 390},
                   .font_size = 36,
                   .color = look::red,
                   .z = effect_layer});
  if (look::is_calm(game)) return;
  prompt_.run(act::repeat(act::sequence(
      {act::scale_to(1.05F, 0.6F, Ease::sine_in_out), act::scale_to(1, 0.6F, Ease::sine_in_out)})));
}

void Hud::update(const Match& match) {
  // The displayed score counts up to the real one over several ticks.
  if (score_shown_ != match.score() || score_.size().x == 0) {
    score_shown_ += (match.score() - score_shown_ + 5) / 6;
    score_.set_text(with_commas(score_shown_));
    tumble::kit::fit_width(score_, score_room_);
    best_label_.set_text(best_ == 0             ? "Score"
                         : score_shown_ > best_ ? "New best!"
                                                : "Best " + with_commas(best_));
  }
  for (; lives_shown_ < match.lives(); ++lives_shown_) {
    hearts_[static_cast<std::size_t>(lives_shown_)].run(
        act::scale_to(0.76F, 0.35F, Ease::back_out));
  }
  for (; lives_shown_ > match.lives(); --lives_shown_) {
    hearts_[static_cast<std::size_t>(lives_shown_ - 1)].run(act::scale_to(0, 0.35F, Ease::back_in));
  }
  const bool ready = match.phase() == Phase::ready;
  // The prompt would hide a ball in flight, so it waits until all are stuck to the paddle.
  const bool all_are_held =
      match.can_launch() && std::all_of(match.balls().begin(), match.balls().end(),
                                        [](const Ball& ball) { return ball.held_at.has_value(); });
  ease_opacity(prompt_, ready || (match.phase() == Phase::playing && all_are_held));
  ease_opacity(greeting_, ready && greeting_.opacity() == 1);
  pause_button_.set_visible(ready || match.phase() == Phase::playing);
  update_countdowns(match);
}

void Hud::update_countdowns(const Match& match) {
  float x = field.min.x + 36;
  for (std::size_t i = 0; i < bonus_count; ++i) {
    const float left = match.share_left(static_cast<Bonus>(i));
    const auto& [badge, bar] = countdowns_[i];
    badge.node.set_visible(left > 0);
    if (left == 0) continue;
    badge.node.teleport({x, countdown_y});
    bar.set_size({bar_width * left, 7});
    x += bar_width + 16;
  }
}

}  // namespace breakout
