#include "breakout/view/bricks_view.hpp"

#include "look/effects.hpp"

namespace breakout {
namespace {

/// The art that marks each kind of brick, in the order of `BrickKind`.
constexpr std::array marks{"", "healer", "bomb", "seed", "steel", "stone", "bumper"};
constexpr Vec2 shadow_offset{3, -4};

Color fill_of(const Brick& brick) {
  switch (brick.kind) {
    case BrickKind::healer: return lerp(look::red, look::white, 0.65F);
    case BrickKind::bomb: return look::ink;
    case BrickKind::seed: return lerp(look::green, look::white, 0.55F);
    case BrickKind::steel: return look::pencil;
    case BrickKind::stone: return lerp(look::pencil, look::orange, 0.35F);
    case BrickKind::bumper: return look::white;
    case BrickKind::brick: break;
  }
  return lerp(color_of(brick.color), look::ink, 0.12F * static_cast<float>(brick.hits - 1));
}

void show_if(const Sprite& sprite, bool wanted, std::string_view art) {
  sprite.set_visible(wanted);
  if (wanted) set_art(sprite, art);
}

void pop_in(const Node& node, float wait) {
  node.set_scale(0);
  node.run(act::sequence({act::delay(wait), act::scale_to(1, 0.22F, Ease::back_out)}));
}

}  // namespace

BrickLook::BrickLook(Scene& scene, const Node& parent)
    : node(scene.group({.z = brick_layer, .parent = parent})),
      shadow(add_art(scene, node, "brick", look::ink.faded(0.16F), shadow_offset)),
      fill(add_art(scene, node, "brick", {})),
      edge(add_art(scene, node, "edge1", look::ink)),
      mark(add_art(scene, node, "bomb", look::ink)),
      pips(add_art(scene, node, "hits2", look::ink)),
      crack(add_art(scene, node, "crack1", look::ink)),
      sparkle(add_art(scene, node, "sparkle", look::white)) {}

void BrickLook::show(const Brick& brick, int cell) const {
  fill.set_tint(fill_of(brick));
  set_art(edge, "edge" + std::to_string(1 + (cell + cell / columns) % 3));
  show_if(mark, brick.kind != BrickKind::brick, marks.at(static_cast<std::size_t>(brick.kind)));
  mark.set_tint(brick.kind == BrickKind::bomb     ? look::yellow
                : brick.kind == BrickKind::healer ? look::red
                                                  : look::ink);
  show_if(pips, brick.hits > 1, "hits" + std::to_string(brick.hits));
  pips.teleport({brick.kind == BrickKind::healer ? 6 : 0, 0});
  const int damage = brick.strength - brick.hits;
  show_if(crack, damage > 0, damage > 1 ? "crack2" : "crack1");
  sparkle.set_visible(brick.bonus.has_value());
}

BricksView::BricksView(Scene& scene, const Wall& wall)
    : wall_(wall),
      pool_({.make =
                 [&scene] {
                   return BrickLook{scene, {}};
                 },
             .on_take = [](BrickLook& parts) { parts.node.set_visible(true); },
             .on_release = [](BrickLook& parts) { parts.node.set_visible(false); }}) {
  for (int cell = 0; cell < cell_count; ++cell) {
    refresh(cell);
    const int from_corner = rows - cell / columns + cell % columns;
    if (const auto& parts = shown_[static_cast<std::size_t>(cell)]) {
      pop_in(parts->node, 0.012F * static_cast<float>(from_corner));
    }
  }
}

void BricksView::refresh(int cell) {
  auto& parts = shown_[static_cast<std::size_t>(cell)];
  const auto& brick = wall_.at(cell);
  if (!brick) {
    if (parts) pool_.release(*parts);
    parts.reset();
    return;
  }
  if (!parts) parts = pool_.take();
  parts->node.teleport(center_of(cell));
  parts->show(*brick, cell);
  colors_[static_cast<std::size_t>(cell)] = parts->fill.tint();
}

void BricksView::show(const tumble::Event& event) {
  if (event.piece < 0 || type_of(event) == EventType::bounced) return;
  refresh(event.piece);
  const auto& parts = shown_[static_cast<std::size_t>(event.piece)];
  if (!parts) return;
  parts->node.stop_actions();
  if (type_of(event) == EventType::grew) return pop_in(parts->node, 0);
  look::squash(parts->node,
               type_of(event) == EventType::clanged ? Vec2{1.08F, 1.08F} : Vec2{1.2F, 0.75F}, 0.4F);
}

}  // namespace breakout
