#include "breakout/view/breakout.hpp"

#include "breakout/view/menus.hpp"
#include "breakout/view/play.hpp"
#include "look/menu.hpp"

namespace breakout {

std::span<const tumble::EmbeddedFile> asset_files();

std::function<void(const Options&)> add_to(tumble::Game& game, std::function<void()> leave) {
  game.embed(asset_files());
  const auto campaign = std::make_shared<std::optional<Campaign>>();
  game.scene(play_scene,
             [&game, campaign](Scene& scene) { scene.keep<Play>(game, scene, campaign->value()); });
  game.scene(pause_scene,
             [&game, campaign](Scene& scene) { show_pause(game, scene, campaign->value()); });
  game.scene(levels_scene,
             [&game, campaign](Scene& scene) { show_levels(game, scene, campaign->value()); });
  return [&game, campaign, leave = std::move(leave)](const Options& options) {
    campaign->emplace(game, options).leave = leave;
    look::play_music(game, "breakout/music.ogg");
    look::go(game, play_scene);
  };
}

int best_score(const tumble::Game& game) {
  const tumble::Value scores = game.saved(scores_key);
  return scores.list().empty() ? 0 : scores.list()[0].integer();
}

void add_emblem(Scene& scene, const Node& parent) {
  for (int i = 0; i < 12; ++i) {
    if (i == 9 || i == 10) continue;
    const Vec2 at{50 * (i % 4) - 75, 100 - 34 * (i / 4)};
    add_art(scene, parent, "brick", color_of(static_cast<BrickColor>(i / 4)), at);
    add_art(scene, parent, "edge1", look::ink, at);
  }
  const Node paddle = scene.rect({.at = {0, -100},
                                  .size = {130, 32},
                                  .corner_radius = 16,
                                  .color = look::orange,
                                  .outline = {look::ink, 4},
                                  .parent = parent});
  add_art(scene, paddle, "smile", look::ink);
  scene
      .circle({.at = {0, -70},
               .radius = 12,
               .color = look::red,
               .outline = {look::ink, 4},
               .parent = parent})
      .run(act::repeat(
          act::sequence({act::move_by({0, 105}, 0.5F), act::move_by({0, -105}, 0.5F)})));
}

}  // namespace breakout
