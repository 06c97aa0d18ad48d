#include "chick/view/chick.hpp"

#include "chick/rules/levels.hpp"
#include "chick/view/hint_view.hpp"
#include "chick/view/level_view.hpp"
#include "chick/view/pen_inventory.hpp"
#include "chick/view/shop.hpp"
#include "look/menu.hpp"
#include "look/paper.hpp"

namespace chick {

namespace kit = tumble::kit;

std::span<const tumble::EmbeddedFile> asset_files();

kit::Puzzle add_to(tumble::Game& game, std::function<void()> leave) {
  game.embed(asset_files());
  const auto view = [&game](const kit::ViewDef& def) -> std::unique_ptr<kit::View> {
    if (def.is_ghost) return std::make_unique<HintView>(def);
    return std::make_unique<LevelView>(game.audio(), def, PenInventory{game}.chosen());
  };
  kit::PuzzleDef def{.title = "Hold the Line",
                     .levels = level_files(),
                     .view = view,
                     .on_enter = [&game] { look::play_music(game, "chick/music.ogg"); },
                     .on_leave = std::move(leave)};
  def.boxes = {{"Farmyard", 10, look::green},
               {"Quarry", 10, look::orange},
               {"Sawmill", 10, look::blue},
               {"Playground", 12, look::purple}};
  def.aside = {"Pens", [&game] { game.push("chick/shop", {tumble::Transition::fade, 0.25F}); }};
  kit::Theme theme = look::theme(game);
  theme.backdrop = [](Scene& scene, Vec2 size) {
    look::add_paper(scene, {.cell = size, .wrinkles = 0.7F});
    return nullptr;
  };
  const kit::Puzzle puzzle{game, rules(), def, theme};
  game.scene("chick/shop",
             [&game, puzzle](Scene& scene) { show_shop(game, scene, puzzle.stars()); });
  return puzzle;
}

void add_emblem(Scene& scene, const Node& parent) {
  const Node group = scene.group({.at = {0, -50}, .parent = parent});
  group.set_scale(1.5F);
  scene.keep<ChickView>(scene, group, Vec2{});
  std::vector<Vec2> dome;
  for (int angle = -25; angle <= 205; angle += 10)
    dome.push_back(tumble::direction(static_cast<float>(angle)) * 60);
  InkLayer{scene, group, inks()[0]}.draw(dome);
  for (const float side : {-1.0F, 1.0F}) {
    const Node holder = scene.group({.parent = group});
    const Vec2 at{side * 44, 74 - side * 4};
    scene.keep<EnemyView>(scene, holder)
        .show({at, angle_of(-at), static_cast<int>(EnemyState::chasing)});
    holder.children()[0].set_scale({-side, 1});
    holder.run(act::repeat(act::sequence({act::move_to(at / 6, 0.6F + side / 8, Ease::sine_out),
                                          act::move_to({}, 0.12F, Ease::quad_in)})));
  }
}

}  // namespace chick
