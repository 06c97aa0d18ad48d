#include "rope/view/rope.hpp"

#include "look/menu.hpp"
#include "rope/rules/levels.hpp"
#include "rope/view/ghost_view.hpp"
#include "rope/view/level_view.hpp"

namespace rope {

namespace kit = tumble::kit;

std::span<const tumble::EmbeddedFile> asset_files();

kit::Puzzle add_to(tumble::Game& game, std::function<void()> leave) {
  game.embed(asset_files());
  const auto view = [&game](const kit::ViewDef& def) -> std::unique_ptr<kit::View> {
    if (def.is_ghost) return std::make_unique<GhostView>(def);
    return std::make_unique<LevelView>(game.audio(), def);
  };
  const kit::PuzzleDef def{.title = "Sweet Drop",
                           .levels = level_files(),
                           .boxes = {{"String box", 10, look::orange},
                                     {"Air box", 10, look::blue},
                                     {"Trick box", 10, look::purple},
                                     {"Toy box", 12, look::yellow}},
                           .view = view,
                           .on_enter = [&game] { look::play_music(game, "rope/music.ogg"); },
                           .on_leave = std::move(leave)};
  return {game, rules(), def, look::theme(game, look::orange)};
}

void add_emblem(Scene& scene, const Node& parent) {
  auto& creature = scene.keep<Creature>(scene, parent, Vec2{-10, -35});
  const Node pin =
      scene.group({.at = {85, 130}, .rotation = -16, .z = rope_layer, .parent = parent});
  scene.curve({.points = {{0, 0}, {0, -62}},
               .width = 7,
               .color = look::orange,
               .outline = {look::ink, 2},
               .image = image_of("twine"),
               .parent = pin});
  const Node candy = add_inked(scene, pin, "candy", look::red);
  candy.set_position({0, -70});
  candy.set_scale(0.75F);
  scene.sprite({.image = image_of("candy_swirl"), .tint = look::white, .parent = candy});
  pin.run(act::repeat(act::sequence({act::rotate_to(16, 0.9F, Ease::sine_in_out),
                                     act::rotate_to(-16, 0.9F, Ease::sine_in_out)})));
  const auto watch = [&creature, parent, candy] {
    creature.show(Mood::waiting, parent.to_local(candy.to_world({})));
  };
  watch();
  pin.run(act::repeat(act::sequence({act::call(watch), act::delay(1.0F / 60)})));
}

}  // namespace rope
