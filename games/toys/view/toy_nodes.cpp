#include "toys/view/toy_nodes.hpp"

#include "look/landscape.hpp"

namespace toys {
namespace {

using tumble::Node;
using tumble::Scene;

constexpr tumble::Outline inked{look::ink, 4};

void add_board(Scene& scene, const Node& node, Rect box, tumble::Color color) {
  scene.rect({.at = box.center(),
              .size = box.size(),
              .corner_radius = 6,
              .color = color,
              .outline = inked,
              .parent = node});
}

void draw_crate(Scene& scene, const Node& node, Vec2 size) {
  add_board(scene, node, Rect::around({}, size), look::hazy(look::yellow, 0.15F));
  const Vec2 inner = size / 2 - Vec2{13, 13};
  if (std::min(inner.x, inner.y) < 0) return;
  scene.line({.points = {inner, -inner, {inner.x, -inner.y}, inner, {-inner.x, inner.y}, -inner},
              .width = 3,
              .color = look::ink,
              .parent = node});
}

void draw_glass(Scene& scene, const Node& node, Vec2 size) {
  scene.rect({.size = size,
              .corner_radius = 3,
              .color = lerp(look::blue, look::white, 0.6F),
              .outline = {look::ink, 3},
              .parent = node});
  for (int x = 30; x < static_cast<int>(size.x); x += 75) {
    for (const int beside : {0, 13}) {
      const Vec2 from = Vec2{x + beside, -5} - Vec2{size.x / 2, 0};
      scene.line(
          {.points = {from, from + Vec2{9, 10}}, .width = 4, .color = look::white, .parent = node});
    }
  }
}

}  // namespace

void draw(Scene& scene, const Node& node, const Piece& toy, Rect area) {
  const auto [at, size, rotation] = slab_of(toy, area);
  node.teleport(at);
  node.set_rotation(rotation);
  if (toy.type == "crate") return draw_crate(scene, node, size);
  if (toy.type == "glass") return draw_glass(scene, node, size);
  scene.polygon({.at = at,
                 .points = {{0, 4}, {-26, -42}, {26, -42}},
                 .color = look::pencil,
                 .outline = inked,
                 .z = node.z() - 1,
                 .parent = node.parent()});
  if (const auto lip = lip_of(toy, area)) add_board(scene, node, *lip, look::purple);
  add_board(scene, node, Rect::around({}, size), look::purple);
  scene.circle({.radius = 6, .color = look::white, .outline = {look::ink, 3}, .parent = node});
}

void add_splinters(Scene& scene, const Node& pane, const Piece& toy, Rect area) {
  namespace act = tumble::act;
  const auto [at, size, rotation] = slab_of(toy, area);
  for (int x = 12; x < static_cast<int>(size.x); x += 25) {
    const float way = x % 2 == 0 ? 1 : -1;
    const float along = static_cast<float>(x) - size.x / 2;
    const Node splinter =
        scene.polygon({.at = at + tumble::direction(rotation) * along,
                       .points = {{-15, -10 * way}, {15, -10 * way}, {x % 7, 12 * way}},
                       .color = lerp(look::blue, look::white, 0.6F),
                       .outline = {look::ink, 2},
                       .z = pane.z(),
                       .parent = pane.parent()});
    const auto fall = act::move_by({along / 2, -140 - x % 9 * 20}, 0.6F, tumble::Ease::quad_in);
    splinter.run(act::sequence({act::together({fall, act::rotate_by(260 * way, 0.6F),
                                               act::fade_to(0, 0.6F, tumble::Ease::quad_in)}),
                                act::remove()}));
  }
}

}  // namespace toys
