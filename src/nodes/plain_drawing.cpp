#include "nodes/plain_drawing.hpp"

#include "core/wide.hpp"
#include "nodes/alike_drawing.hpp"

// Nodes are taken a block at a time, through short loops that the compiler can vectorise.
namespace tumble {
namespace {

constexpr std::size_t block = gfx::Placements::most;
using Floats = std::array<float, block>;

TUMBLE_AVX2_CLONES std::size_t draw_mixed(const SiblingRange& siblings, std::size_t next) {
  const Interpolation frame = siblings.frame;
  const Transform parent = siblings.parent;
  Floats cosines;
  Floats sines;
  std::size_t count = 0;
  for (; count < std::min(block, siblings.end - next); ++count) {
    const std::uint32_t index = siblings.children[next + count].index;
    if (frame.tree.looks[index].has_components) break;
    sines[count] = frame.rotation(index);
  }
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2 axis = quick_direction(sines[i]);
    cosines[i] = axis.x;
    sines[i] = axis.y;
  }
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint32_t index = siblings.children[next + i].index;
    const RenderData& look = frame.tree.looks[index];
    if (!look.visible) continue;
    const Style now = frame.style(index);
    const Color tint = tint_of(look, now, siblings.tint);
    const Transform own = Transform::of(frame.position(index), {cosines[i], sines[i]}, now.scale);
    siblings.batch.set_opacity(tint.a);
    if (tint.a > 0) draw_plain(frame.tree, siblings.batch, look, parent * own, tint);
  }
  return count;
}

bool starts_alike_run(const SiblingRange& siblings, std::size_t next) {
  constexpr std::size_t fewest = 8;
  const auto look_of = [&siblings, next](std::size_t place) -> const RenderData& {
    return siblings.frame.tree.looks[siblings.children[next + place].index];
  };
  const RenderData& first = look_of(0);
  if (siblings.end - next < fewest || first.restyled) return false;
  if (first.primitive != Primitive::sprite && first.primitive != Primitive::box &&
      first.primitive != Primitive::disc)
    return false;
  return look_alike(first, look_of(1)) && look_alike(first, look_of(fewest - 1));
}

}  // namespace

void draw_plain(const Tree& tree, gfx::Batch& batch, const RenderData& look, const Transform& own,
                Color tint) {
  if (look.primitive == Primitive::sprite) {
    tree.pictures[look.picture].draw(batch, own, -look.anchor * look.size, look.size, tint);
  } else if ((look.primitive == Primitive::box || look.primitive == Primitive::disc) &&
             look.color.a > 0) {
    batch.add(gfx::box_quad(own, center_of(look), look.size * 0.5F, look.corner_radius, 0,
                            multiplied(look.color, tint)));
  }
}

std::size_t draw_plain_run(const SiblingRange& siblings) {
  std::size_t next = siblings.begin;
  while (next < siblings.end &&
         !siblings.frame.tree.looks[siblings.children[next].index].has_components)
    next +=
        starts_alike_run(siblings, next) ? draw_alike(siblings, next) : draw_mixed(siblings, next);
  return next;
}

}  // namespace tumble
