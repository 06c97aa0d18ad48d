#include "nodes/alike_drawing.hpp"

#include "core/four_floats.hpp"
#include "core/wide.hpp"

namespace tumble {
namespace {

using BlockFloats = std::array<float, gfx::Placements::most>;

/// Returns whether everything within `radius` of these positions is outside the clip.
bool is_out_of_sight(const SiblingRange& siblings, const BlockFloats& x, const BlockFloats& y,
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
  const std::size_t last = first + gfx::Placements::most - 1;
  if (siblings.end - next < gfx::Placements::most || last >= looks.size() ||
      !looks.is_uniform(first / span) || !looks.is_uniform(last / span) ||
      (first / span != last / span && !look_alike(looks[first], looks[last])))
    return false;
  std::uint32_t astray = 0;
  for (std::uint32_t i = 0; i < gfx::Placements::most; ++i)
    astray |= siblings.children[next + i].index ^ (first + i);
  return astray == 0;
}

/// Interpolates a whole block of poses, into an array for each of their fields.
void interpolate_block(const Pose* last, const Pose* now, float between, BlockFloats& x,
                       BlockFloats& y, BlockFloats& rotations) {
#ifdef __wasm_simd128__  // There the compiler would load the floats one at a time.
  for (std::size_t i = 0; i < x.size(); i += 4) {
    const auto part = [&](std::size_t offset) {
      const Float4 from = load_four(&last[i].at.x + offset);
      return from + (load_four(&now[i].at.x + offset) - from) * between;
    };
    const Float4 a = part(0);
    const Float4 b = part(4);
    const Float4 c = part(8);
    // Each shuffle takes two lanes from each vector, for which processors have one instruction.
    const Float4 early = __builtin_shufflevector(a, b, 1, 2, 4, 5);
    const Float4 late = __builtin_shufflevector(b, c, 2, 3, 5, 6);
    store_four(&x[i], __builtin_shufflevector(a, late, 0, 3, 4, 6));
    store_four(&y[i], __builtin_shufflevector(early, late, 0, 2, 5, 7));
    store_four(&rotations[i], __builtin_shufflevector(early, c, 1, 3, 4, 7));
  }
#else
  for (std::size_t i = 0; i < x.size(); ++i) {
    x[i] = lerp(last[i].at.x, now[i].at.x, between);
    y[i] = lerp(last[i].at.y, now[i].at.y, between);
    rotations[i] = lerp(last[i].rotation, now[i].rotation, between);
  }
#endif
}

TUMBLE_AVX2_CLONES std::size_t draw_alike_block(const SiblingRange& siblings, std::size_t next) {
  const Interpolation frame = siblings.frame;
  const RenderData look = frame.tree.looks[siblings.children[next].index];
  BlockFloats x;
  BlockFloats y;
  BlockFloats rotations;
  std::size_t count = 0;
  if (is_solid_run(siblings, next)) {
    const std::uint32_t first = siblings.children[next].index;
    interpolate_block(&frame.tree.last_poses[first], &frame.tree.poses[first], frame.between, x, y,
                      rotations);
    count = gfx::Placements::most;
  }
  for (const std::size_t most = std::min(gfx::Placements::most, siblings.end - next); count < most;
       ++count) {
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
  // Two short loops keep their constants in registers, where one long one cannot.
  gfx::Placements placed;
  // Chromium would build each constant afresh in every turn of the loop, so they are hidden from
  // the compiler.
  static constexpr DirectionTerms constants;
  static const DirectionTerms* const volatile hidden = &constants;
  const DirectionTerms terms = *hidden;
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2 axis = quick_direction(rotations[i], terms);
    placed.x.x[i] = axis.x;
    placed.x.y[i] = axis.y;
  }
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2 axis{placed.x.x[i], placed.x.y[i]};
    placed.set(i, parent * Transform{axis, perpendicular(axis), {x[i], y[i]}}, usual);
  }
  siblings.batch.set_opacity(tint.a);
  siblings.batch.add_copies(usual, picture ? picture->texture.get() : nullptr, placed, count);
  return count;
}

}  // namespace

TUMBLE_WIDE(draw_alike, draw_alike_block);

}  // namespace tumble
