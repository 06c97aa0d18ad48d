#include "breakout/view/backdrop.hpp"

#include "breakout/view/art.hpp"
#include "look/landscape.hpp"
#include "look/menu.hpp"
#include "look/paper.hpp"

namespace breakout {
namespace {

using tumble::Align;

constexpr float note_width = 400;
constexpr float note_gap = 50;

void add_frame(Scene& scene) {
  const Node frame = scene.group({.z = notes_layer});
  const Rect edge = field.grown(3);
  scene.line({.points = look::by_hand(
                  {edge.min, {edge.min.x, edge.max.y}, edge.max, {edge.max.x, edge.min.y}}, false),
              .width = 6,
              .color = look::ink,
              .parent = frame});

  constexpr int teeth = 20;
  std::vector<Vec2> spikes;
  for (int i = 0; i <= 2 * teeth; ++i) {
    spikes.emplace_back(tumble::lerp(edge.min.x, edge.max.x, static_cast<float>(i) / (2 * teeth)),
                        edge.min.y - (i % 2 == 0 ? 0.0F : 18.0F));
  }
  scene.line({.points = spikes, .width = 5, .color = look::red, .parent = frame});
}

Node add_note(Scene& scene, const Node& parent, float side, float height, const char* heading) {
  const float x = design_size.x / 2 + side * (design_size.x / 2 + note_gap + note_width / 2);
  Node card =
      look::add_card(scene, parent, {x, field.max.y - 150 - height / 2}, {note_width, height});
  card.set_rotation(-1.2F * side);
  scene.label({.text = heading,
               .at = {0, height / 2 - 70},
               .font_size = 44,
               .color = look::ink,
               .parent = card});
  return card;
}

void add_controls_note(const tumble::Game& game, Scene& scene, const Node& parent) {
  constexpr std::array<std::array<const char*, 2>, 3> controls{{{"Move", "Mouse, finger or arrows"},
                                                                {"Launch", "Click, tap or Space"},
                                                                {"Pause", "Esc or P"}}};
  const Node card = add_note(scene, parent, -1, 480, "How to play");
  card.set_tag("keys");
  tumble::kit::show_to_keyboards(game, scene, card);
  float y = 90;
  for (const auto& [what, how] : controls) {
    scene.label({.text = what, .at = {0, y}, .font_size = 34, .color = look::red, .parent = card});
    scene.label(
        {.text = how, .at = {0, y - 42}, .font_size = 28, .color = look::ink, .parent = card});
    y -= 112;
  }
}

void add_bonus_note(Scene& scene, const Node& parent) {
  const Node card = add_note(scene, parent, 1, 900, "Bonuses");
  float y = 300;
  for (std::size_t i = 0; i < bonus_count; ++i) {
    const auto bonus = static_cast<Bonus>(i);
    Badge{scene, card, {-115, y}}.show(bonus);
    scene.label({.text = look_of(bonus).name,
                 .at = {-65, y},
                 .font_size = 32,
                 .align = Align::left,
                 .color = look::ink,
                 .parent = card});
    y -= 68;
  }
}

}  // namespace

void add_backdrop(tumble::Game& game, Scene& scene) {
  look::add_paper(scene,
                  {.corner = {field.min.x, field.max.y}, .cell = {brick_size.x, brick_size.x}});
  look::add_landscape(game, scene, field, look::green);
  add_frame(scene);
  const Node notes = scene.group({.z = notes_layer});
  add_controls_note(game, scene, notes);
  add_bonus_note(scene, notes);
  const auto fit = [&game, notes, camera = scene.camera()] {
    const Rect safe = game.safe_area();
    // The score is above the field, unless there is room for it at the side.
    const float bar = safe.size().x < 1200   ? design_size.y - field.max.y
                      : safe.size().y > 1300 ? 100
                                             : 16;
    const float zoom = std::clamp((safe.size().y - bar) / field.max.y, 0.01F, 1.0F);
    // Most of any room to spare is below the paddle, for the player's thumb.
    const float top = safe.max.y - bar - (safe.size().y - bar - field.max.y * zoom) / 4;
    camera.set_zoom(zoom);
    camera.teleport(camera.position() + Vec2{field.center().x, field.max.y} -
                    camera.screen_to_world({safe.center().x, top}));
    notes.set_visible(zoom == 1 && safe.min.x < -(note_width + note_gap + 20));
  };
  fit();
  scene.on_resize(fit);
}

}  // namespace breakout
