#include "nodes/drop_field.hpp"

#include "core/wide.hpp"

namespace tumble {
namespace {

/// Adds `strength` at a drop, and less out to its radius. `squared_gap(offset)` returns the square
/// of a cell's distance from it.
template <class SquaredGap>
void add_in_box(DropField field, Rect box, Vec2 at, float falloff, float strength,
                SquaredGap squared_gap) {
  const int left = std::max(static_cast<int>(box.min.x) + 1, 0);
  const int end = std::min(static_cast<int>(box.max.x) + 1, field.columns);
  const int top = std::min(static_cast<int>(box.max.y) + 1, static_cast<int>(field.extents.size()));
  // The cells past the box gain nothing, so a row is rounded up to suit the processor's vectors.
  const int width = (end - left + DropField::padding - 1) & -DropField::padding;
  for (int y = std::max(static_cast<int>(box.min.y) + 1, 0); y < top; ++y) {
    DropField::Extent& extent = field.extents[static_cast<std::size_t>(y)];
    extent = {std::min(extent.first, left), std::max(extent.end, end)};
    float* cells = field.row(y) + left;
    for (int x = 0; x < width; ++x) {
      const float level = 1 - squared_gap(Vec2{left + x, y} - at) * falloff;
      const float twice_near = level + std::abs(level);
      cells[x] += twice_near * twice_near * (strength / 4);
    }
  }
}

void add_drops(DropField field, std::span<const StreakedDrop> drops, float radius) {
  const float falloff = 1 / (radius * radius);
  for (const StreakedDrop& drop : drops) {
    const Vec2 tail = drop.tail;
    const Rect box = Rect{drop.at, drop.at}.including(drop.at + tail).grown(radius);
    if (tail == Vec2{}) {
      add_in_box(field, box, drop.at, falloff, 1, [](Vec2 offset) { return dot(offset, offset); });
      continue;
    }
    // A streak is thinner than a drop, as its liquid is spread out.
    const float strength = 1 - 0.2F * std::min(std::sqrt(dot(tail, tail)) / radius, 1.0F);
    const float along = 1 / dot(tail, tail);
    add_in_box(field, box, drop.at, falloff, strength, [=](Vec2 offset) {
      // This clamps the share to between 0 and 1, with no branch.
      const float share = dot(offset, tail) * along;
      const Vec2 apart = offset - tail * ((std::abs(share) - std::abs(share - 1) + 1) / 2);
      return dot(apart, apart);
    });
  }
}

}  // namespace

TUMBLE_WIDE(add_to_field, add_drops);

}  // namespace tumble
