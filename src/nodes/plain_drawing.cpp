#include "nodes/plain_drawing.hpp"

#include <cstring>

#include "core/wide.hpp"

// Nodes are taken a block at a time, through short loops that the compiler can vectorise.
namespace tumble {
namespace {

constexpr std::size_t block = gfx::Placements::most;
using Floats = std::array<float, block>;

bool look_alike(const RenderData& a, const RenderData& b) {
  static_assert(sizeof(RenderData) == 48, "it must have no padding");
  // NOLINTNEXTLINE(*-memory-comparison): at worst, equal looks are taken for different ones.
  return std::memcmp(&a, &b, sizeof(RenderData)) == 0;
}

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

/// Returns whether everything within `radius` of these positions is outside the clip.
bool is_out_of_sight(const SiblingRange& siblings, const Floats& x, const Floats& y,
                     std::size_t count, float radius) {
  if (siblings.parent.determinant() == 0) return false;
  const Rect sight = siblings.parent.inverse().bounds(siblings.batch.clip().grown(2)).grown(radius);
  if (sight.contains({x[0], y[0]})) return false;
  int inside = 0;
  for (std::size_t i = 0; i < count; ++i) {
    inside |= static_cast<int>(x[i] > sight.min.x) & static_cast<int>(x[i] < sight.max.x) &
              static_cast<int>(y[i] > sight.min.y) & static_cast<int>(y[i] < sight.max.y);
  }
  return inside == 0;
}

/// Returns whether the next block of children are adjacent in the tree's arrays and share one
/// `RenderData`.
bool is_solid_run(const SiblingRange& siblings, std::size_t next) {
  constexpr std::size_t span = TrackedArray<RenderData>::block;
  const std::uint32_t first = siblings.children[next].index;
  const TrackedArray<RenderData>& looks = siblings.frame.tree.looks;
  const std::size_t last = first + block - 1;
  if (siblings.end - next < block || last >= looks.size() || !looks.is_uniform(first / span) ||
      !looks.is_uniform(last / span) || !look_alike(looks[first], looks[last]))
    return false;
  std::uint32_t astray = 0;
  for (std::uint32_t i = 0; i < block; ++i)
    astray |= siblings.children[next + i].index ^ (first + i);
  return astray == 0;
}

/// Draws a run of siblings that have the same `RenderData` as the first, and returns how many it
/// drew. They share one quad, so only their poses need work.
TUMBLE_AVX2_CLONES std::size_t draw_alike(const SiblingRange& siblings, std::size_t next) {
  const Interpolation frame = siblings.frame;
  const RenderData look = frame.tree.looks[siblings.children[next].index];
  Floats x;
  Floats y;
  Floats rotations;
  std::size_t count = 0;
  if (is_solid_run(siblings, next)) {
    const Pose* last = &frame.tree.last_poses[siblings.children[next].index];
    const Pose* now = &frame.tree.poses[siblings.children[next].index];
    for (; count < block; ++count) {
      x[count] = lerp(last[count].at.x, now[count].at.x, frame.between);
      y[count] = lerp(last[count].at.y, now[count].at.y, frame.between);
      rotations[count] = lerp(last[count].rotation, now[count].rotation, frame.between);
    }
  }
  for (const std::size_t most = std::min(block, siblings.end - next); count < most; ++count) {
    const std::uint32_t index = siblings.children[next + count].index;
    if (!look_alike(frame.tree.looks[index], look)) break;
    const Vec2 at = frame.position(index);
    x[count] = at.x;
    y[count] = at.y;
    rotations[count] = frame.rotation(index);
  }

  const Color tint = tint_of(look, look.style, siblings.tint);
  const Transform scaled = Transform::of({}, {1, 0}, look.style.scale);
  const Picture* picture =
      look.primitive == Primitive::sprite ? &frame.tree.pictures[look.picture] : nullptr;
  const gfx::Quad usual = picture
                              ? picture->quad(scaled, -look.anchor * look.size, look.size, tint)
                              : gfx::box_quad(scaled, center_of(look), look.size / 2,
                                              look.corner_radius, 0, multiplied(look.color, tint));
  if (!look.visible || usual.color.a == 0) return count;
  const Transform parent = siblings.parent;
  if (is_out_of_sight(siblings, x, y, count, length(usual.origin) + length(usual.x + usual.y)))
    return count;
  gfx::Placements placed;
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2 axis = quick_direction(rotations[i]);
    placed.set(i, parent * Transform{axis, perpendicular(axis), {x[i], y[i]}}, usual);
  }
  siblings.batch.set_opacity(tint.a);
  siblings.batch.add_copies(usual, picture ? picture->texture.get() : nullptr, placed, count);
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
