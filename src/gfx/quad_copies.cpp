#include "gfx/quad_copies.hpp"

#include <cstring>

#include "core/four_floats.hpp"
#include "core/wide.hpp"

namespace tumble::gfx {
namespace {

TUMBLE_AVX2_CLONES int cull_placements(const Placements& places, std::size_t count, Vec2 center,
                                       Vec2 reach, SeenFlags& is_seen) {
  const auto& [origin, x, y] = places;
  int seen = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const float across = std::abs(origin.x[i] - center.x) - std::abs(x.x[i]) - std::abs(y.x[i]);
    const float up = std::abs(origin.y[i] - center.y) - std::abs(x.y[i]) - std::abs(y.y[i]);
    seen += is_seen[i] = static_cast<int>(across < reach.x) & static_cast<int>(up < reach.y);
  }
  return seen;
}

#ifdef TUMBLE_SIMD
/// Writes a quad as three vectors, where field by field it takes nine stores. Returns how many
/// placements it has dealt with, which is a multiple of four.
std::size_t copy_by_fours(const Quad& quad, const Placements& places, const std::uint32_t* colors,
                          std::span<const int> is_seen, Quad*& to) {
  const Float4 values = load_four(&quad.values);
  const Float4 tail = load_four(&quad.values[2]);
  const auto& [origin, x, y] = places;
  std::size_t i = 0;
  const auto write = [&](Float4 first, Float4 second) {
    auto* bytes = reinterpret_cast<char*>(to);
    store_four(bytes, first);
    store_four(bytes + 16, second);
    store_four(bytes + 32, tail);
    if (colors) std::memcpy(bytes + offsetof(Quad, color), &colors[i], sizeof(Color));
    to += is_seen[i++];
  };
  const auto write_two = [&](Float4 origins, Float4 xs, Float4 ys) {
    write(__builtin_shufflevector(origins, xs, 0, 1, 4, 5),
          __builtin_shufflevector(ys, values, 0, 1, 4, 5));
    write(__builtin_shufflevector(origins, xs, 2, 3, 6, 7),
          __builtin_shufflevector(ys, values, 2, 3, 4, 5));
  };
  const auto pairs = [&i](const Placements::Points& points) {
    const Float4 across = load_four(&points.x[i]);
    const Float4 up = load_four(&points.y[i]);
    return std::array{__builtin_shufflevector(across, up, 0, 4, 1, 5),
                      __builtin_shufflevector(across, up, 2, 6, 3, 7)};
  };
  while (i + 4 <= is_seen.size()) {
    const auto origins = pairs(origin);
    const auto xs = pairs(x);
    const auto ys = pairs(y);
    write_two(origins[0], xs[0], ys[0]);
    write_two(origins[1], xs[1], ys[1]);
  }
  return i;
}
#endif

TUMBLE_AVX2_CLONES void copy_placements(const Quad& quad, const Placements& places,
                                        const std::uint32_t* colors, std::span<const int> is_seen,
                                        Quad* to) {
  std::size_t i = 0;
#ifdef TUMBLE_SIMD
  i = copy_by_fours(quad, places, colors, is_seen, to);
#endif
  const auto& [origin, x, y] = places;
  for (; i < is_seen.size(); to += is_seen[i++]) {
    *to = quad;
    to->origin = {origin.x[i], origin.y[i]};
    to->x = {x.x[i], x.y[i]};
    to->y = {y.x[i], y.y[i]};
    if (colors) std::memcpy(static_cast<void*>(&to->color), &colors[i], sizeof(Color));
  }
}

}  // namespace

TUMBLE_WIDE(find_seen, cull_placements);
TUMBLE_WIDE(copy_seen, copy_placements);

}  // namespace tumble::gfx
