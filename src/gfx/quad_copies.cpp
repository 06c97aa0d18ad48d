#include "gfx/quad_copies.hpp"

#include <cstring>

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

#if defined(__has_builtin) && \
    (defined(__SSE2__) || defined(__aarch64__) || defined(__wasm_simd128__))
#if __has_builtin(__builtin_shufflevector)
#define TUMBLE_COPIES_BY_FOURS
#endif
#endif

#ifdef TUMBLE_COPIES_BY_FOURS
using FourWords [[gnu::vector_size(16)]] = std::uint32_t;

FourWords four_at(const void* from) {
  FourWords words;
  std::memcpy(&words, from, sizeof words);
  return words;
}

/// Writes a quad as three vectors, where field by field it takes nine stores. Returns how many
/// placements it has dealt with, which is a multiple of four.
std::size_t copy_by_fours(const Quad& quad, const Placements& places, const std::uint32_t* colors,
                          std::span<const int> is_seen, Quad*& to) {
  const FourWords values = four_at(&quad.values);
  const FourWords tail = four_at(&quad.values[2]);
  const auto& [origin, x, y] = places;
  std::size_t i = 0;
  const auto write = [&](FourWords first, FourWords second) {
    auto* bytes = reinterpret_cast<char*>(to);
    std::memcpy(bytes, &first, 16);
    std::memcpy(bytes + 16, &second, 16);
    std::memcpy(bytes + 32, &tail, 16);
    if (colors) std::memcpy(bytes + offsetof(Quad, color), &colors[i], sizeof(Color));
    to += is_seen[i++];
  };
  const auto write_two = [&](FourWords origins, FourWords xs, FourWords ys) {
    write(__builtin_shufflevector(origins, xs, 0, 1, 4, 5),
          __builtin_shufflevector(ys, values, 0, 1, 4, 5));
    write(__builtin_shufflevector(origins, xs, 2, 3, 6, 7),
          __builtin_shufflevector(ys, values, 2, 3, 4, 5));
  };
  const auto pairs = [&i](const Placements::Points& points) {
    const FourWords across = four_at(&points.x[i]);
    const FourWords up = four_at(&points.y[i]);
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
#ifdef TUMBLE_COPIES_BY_FOURS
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
