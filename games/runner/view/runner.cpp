#include "runner/view/runner.hpp"

#include <tumble/core/format.hpp>

#include "look/menu.hpp"
#include "runner/view/menus.hpp"
#include "runner/view/play.hpp"

namespace runner {

std::span<const tumble::EmbeddedFile> asset_files();

namespace {

/// Draws a level's preview. A course has no pieces, so it shows the emblem and the distance.
void draw_poster(Scene& scene, const Node& parent, const tumble::Level& level) {
  const Vec2 middle = Vec2{rules().grid.columns, level.rows} * rules().grid.cell / 2;
  const Node emblem = scene.group({.at = middle - Vec2{0, 50}, .parent = parent});
  emblem.set_scale(2);
  add_emblem(scene, emblem);
  scene.label({.text = tumble::formatted("{} m", course_of(level).distance.value_or(0)),
               .at = middle + Vec2{0, 190},
               .font_size = 100,
               .color = look::ink,
               .parent = parent});
}

}  // namespace

std::function<void(const std::optional<std::string>&, bool)> add_to(
    tumble::Game& game, const tumble::kit::Workshop& workshop, std::function<void()> leave) {
  game.embed(asset_files());
  const auto session = std::make_shared<Session>(game, workshop, std::move(leave));
  const auto race = [&game, session](const tumble::kit::Trial& trial) {
    session->race(trial);
    look::play_music(game, "runner/music.ogg");
  };
  const auto about = [](const tumble::Level& level) {
    return tumble::formatted("by the ghost that you race to {} m", record_of(level).distance);
  };
  workshop.add(rules(),
               {.title = "Hop Along", .draw = draw_poster, .play = race, .about_proof = about});
  game.scene(play_scene,
             [&game, session](Scene& scene) { scene.keep<Play>(game, scene, *session); });
  game.scene(pause_scene, [&game, session](Scene& scene) { show_pause(game, scene, *session); });
  return [&game, session](const std::optional<std::string>& file, bool autoplay) {
    session->start(file, autoplay);
    look::play_music(game, "runner/music.ogg");
  };
}

int best_distance(const tumble::Game& game) { return game.saved(best_key).integer(); }

void add_emblem(Scene& scene, const Node& parent) {
  const Node group = scene.group({.at = {0, -85}, .parent = parent});
  group.set_scale(2);
  scene.line({.points = {{-56, -1}, {56, -1}}, .width = 3, .color = look::ink, .parent = group});
  scene.keep<Rabbit>(scene, group, nullptr).node().set_position({-24, 0});
  scene.sprite({.image = image_of("crate"), .at = {36, 16}, .parent = group})
      .set_scale(1 / art_scale);
  for (const Vec2 at : {Vec2{8, 68}, {38, 80}})
    scene.sprite({.image = image_of("coin"), .at = at, .parent = group}).set_scale(0.55F);
}

}  // namespace runner
