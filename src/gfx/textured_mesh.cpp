#include "gfx/textured_mesh.hpp"

namespace tumble::gfx {
namespace {

/// Packs three texture coordinates as `Quad::textured_triangle` describes.
std::array<float, 4> packed_coordinates(const std::array<Vec2, 3>& coordinates) {
  std::array<float, 4> values{};
  for (std::size_t i = 0; i < 3; ++i) {
    const auto bits = [](float share) {
      // Halving rounds as `std::lround` would, without its call. A mesh with no area gives NaN,
      // which becomes 0.
      return static_cast<std::uint32_t>((share > 0 ? std::min(share, 1.0F) : 0) * 65534 * 2 + 1) /
             2;
    };
    const std::uint32_t down = bits(coordinates[i].y);
    values[i] = static_cast<float>(bits(coordinates[i].x) << 8U | down >> 8U);
    values[3] += static_cast<float>((down & 255U) << (8 * i));
  }
  return values;
}

}  // namespace

void TexturedMesh::draw(Batch& batch, const Transform& to_pixels, Color color,
                        std::span<const Vec2> places) const {
  if (color.a == 0) return;
  const auto at = [&](std::uint32_t index) { return to_pixels.point(places[index]); };
  const auto add_plain = [&](Vec2 a, Vec2 b, Vec2 c, std::array<float, 4> fades) {
    batch.add({a, b, c, fades, color, Quad::triangle, 0});
  };
  for (const auto& [a, b, c] : triangles) {
    if (!texture) add_plain(at(a), at(b), at(c), {});
    if (!texture) continue;
    batch.add(
        {at(a), at(b), at(c), packed_coordinates({coordinates[a], coordinates[b], coordinates[c]}),
         color, Quad::textured_triangle, 0},
        *texture);
  }
  const float side = to_pixels.determinant() < 0 ? 1 : -1;
  for (const auto& [a, b] : edges) {
    const Vec2 out = perpendicular(normalized(at(b) - at(a))) * side;
    if (texture) {
      batch.add({at(a), at(b), out, packed_coordinates({coordinates[a], coordinates[b]}), color,
                 Quad::textured_edge, 0},
                *texture);
      continue;
    }
    add_plain(at(a), at(b), at(b) + out, {0, 0, 1});
    add_plain(at(a), at(b) + out, at(a) + out, {0, 1, 1});
  }
}

}  // namespace tumble::gfx
