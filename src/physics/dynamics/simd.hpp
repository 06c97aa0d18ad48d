#pragma once

#include <cstring>

#include "core/four_floats.hpp"
#include "physics/dynamics/batches.hpp"

// The kernels are templates on `Float`, which is `float` or one of the compiler's vectors of them.
// They use only + - * / and comparisons, which are exact on every processor, and are never fused.

namespace tumble::physics::simd {

#ifdef TUMBLE_SIMD
using Float8 [[gnu::vector_size(32)]] = float;
/// The widest lanes that the build's target always has.
using UsualLanes = Float4;
#else
using UsualLanes = float;
#endif

template <class Float>
// NOLINTNEXTLINE(bugprone-sizeof-expression): `Float` may be a plain `float`, of width 1.
inline constexpr std::size_t width = sizeof(Float) / sizeof(float);

template <class Float>
[[gnu::always_inline]] inline Float load(const void* from) {
  Float value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

template <class Float>
[[gnu::always_inline]] inline void store(void* to, Float value) {
  std::memcpy(to, &value, sizeof value);
}

// `min` and `max` are written as comparisons, because processors' own instructions differ on zeros
// and NaN.
template <class Float>
[[gnu::always_inline]] inline Float min(Float a, Float b) {
  return a < b ? a : b;
}
template <class Float>
[[gnu::always_inline]] inline Float max(Float a, Float b) {
  return a > b ? a : b;
}

/// One `Twist` for each lane.
template <class Float>
struct Twists {
  Float x;
  Float y;
  Float angle;
  Float spare;
};

/// Swaps the rows and columns of each block of four by four.
template <class Float>
[[gnu::always_inline]] inline Twists<Float> transposed([[maybe_unused]] Twists<Float> rows) {
#ifdef TUMBLE_SIMD
  const auto [a, b, c, d] = rows;
  if constexpr (width<Float> == 4) {
    const Float low_ab = __builtin_shufflevector(a, b, 0, 4, 1, 5);
    const Float low_cd = __builtin_shufflevector(c, d, 0, 4, 1, 5);
    const Float high_ab = __builtin_shufflevector(a, b, 2, 6, 3, 7);
    const Float high_cd = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    return {__builtin_shufflevector(low_ab, low_cd, 0, 1, 4, 5),
            __builtin_shufflevector(low_ab, low_cd, 2, 3, 6, 7),
            __builtin_shufflevector(high_ab, high_cd, 0, 1, 4, 5),
            __builtin_shufflevector(high_ab, high_cd, 2, 3, 6, 7)};
  } else {
    const Float low_ab = __builtin_shufflevector(a, b, 0, 8, 1, 9, 4, 12, 5, 13);
    const Float low_cd = __builtin_shufflevector(c, d, 0, 8, 1, 9, 4, 12, 5, 13);
    const Float high_ab = __builtin_shufflevector(a, b, 2, 10, 3, 11, 6, 14, 7, 15);
    const Float high_cd = __builtin_shufflevector(c, d, 2, 10, 3, 11, 6, 14, 7, 15);
    return {__builtin_shufflevector(low_ab, low_cd, 0, 1, 8, 9, 4, 5, 12, 13),
            __builtin_shufflevector(low_ab, low_cd, 2, 3, 10, 11, 6, 7, 14, 15),
            __builtin_shufflevector(high_ab, high_cd, 0, 1, 8, 9, 4, 5, 12, 13),
            __builtin_shufflevector(high_ab, high_cd, 2, 3, 10, 11, 6, 7, 14, 15)};
  }
#else
  return {};
#endif
}

/// Loads one row for `transposed`: the twist of lane `row` and, with eight lanes, that of lane `row
/// + 4`.
template <class Float, class Four>
[[gnu::always_inline]] inline Float gather_row(const Four* all, const Id* slots, std::size_t row) {
#ifdef TUMBLE_SIMD
  if constexpr (width<Float> == 8) {
    Float4 low;
    Float4 high;
    std::memcpy(&low, all + slots[row], sizeof low);
    std::memcpy(&high, all + slots[row + 4], sizeof high);
    return __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7);
  }
#endif
  return load<Float>(all + slots[row]);
}

template <class Float>
[[gnu::always_inline]] inline Twists<Float> gather(const Twist* all, const Id* slots) {
  if constexpr (width<Float> == 1) {
    const Twist& one = all[*slots];
    return {one.x, one.y, one.angle, one.spare};
  } else {
    return transposed<Float>({gather_row<Float>(all, slots, 0), gather_row<Float>(all, slots, 1),
                              gather_row<Float>(all, slots, 2), gather_row<Float>(all, slots, 3)});
  }
}

template <class Float>
[[gnu::always_inline]] inline void scatter_row([[maybe_unused]] Twist* all,
                                               [[maybe_unused]] Id dynamic_count,
                                               [[maybe_unused]] const Id* slots,
                                               [[maybe_unused]] Float row) {
#ifdef TUMBLE_SIMD
  const Float4 low = __builtin_shufflevector(row, row, 0, 1, 2, 3);
  if (slots[0] - 1 < dynamic_count)
    std::memcpy(static_cast<void*>(all + slots[0]), &low, sizeof low);
  if constexpr (width<Float> == 8) {
    const Float4 high = __builtin_shufflevector(row, row, 4, 5, 6, 7);
    if (slots[4] - 1 < dynamic_count)
      std::memcpy(static_cast<void*>(all + slots[4]), &high, sizeof high);
  }
#endif
}

/// Writes the velocities of the lanes' dynamic bodies.
template <class Float>
[[gnu::always_inline]] inline void scatter(Twist* all, Id dynamic_count, const Id* slots,
                                           Twists<Float> values) {
  if constexpr (width<Float> == 1) {
    if (*slots - 1 < dynamic_count) all[*slots] = {values.x, values.y, values.angle, 0};
  } else {
    const Twists<Float> rows = transposed<Float>({values.x, values.y, values.angle, Float{}});
    scatter_row(all, dynamic_count, slots, rows.x);
    scatter_row(all, dynamic_count, slots + 1, rows.y);
    scatter_row(all, dynamic_count, slots + 2, rows.angle);
    scatter_row(all, dynamic_count, slots + 3, rows.spare);
  }
}

/// As many lanes of a batch as a `Float` holds, with their bodies' velocities.
template <class Float>
struct LaneGroup {
  [[gnu::always_inline]] LaneGroup(const LaneBodies& all, std::size_t first, const SolverView& view)
      : bodies(all),
        lane(first),
        a(gather<Float>(view.velocities, &all.a[first])),
        b(gather<Float>(view.velocities, &all.b[first])) {}

  [[gnu::always_inline]] Float get(const Lanes& lanes) const { return load<Float>(&lanes[lane]); }
  [[gnu::always_inline]] void set(Lanes& lanes, Float value) const { store(&lanes[lane], value); }

  /// Gives the second body an impulse, and the first the opposite one. Each has its own moment.
  [[gnu::always_inline]] void apply(Float x, Float y, Float moment_a, Float moment_b) {
    const Float share_a = get(bodies.inverse_mass_a);
    const Float share_b = get(bodies.inverse_mass_b);
    a.x -= share_a * x;
    a.y -= share_a * y;
    a.angle -= get(bodies.inverse_inertia_a) * moment_a;
    b.x += share_b * x;
    b.y += share_b * y;
    b.angle += get(bodies.inverse_inertia_b) * moment_b;
  }

  [[gnu::always_inline]] void write_velocities(const SolverView& view) const {
    scatter(view.velocities, view.dynamic_count, &bodies.a[lane], a);
    scatter(view.velocities, view.dynamic_count, &bodies.b[lane], b);
  }

  const LaneBodies& bodies;
  std::size_t lane;
  Twists<Float> a;
  Twists<Float> b;
};

/// Makes a `Kernels::Pass` from a function of one group of lanes.
template <class Float, class Batch, void (*kernel)(Batch&, LaneGroup<Float>&, const SolverView&)>
void each_group(Batch* batches, std::size_t count, const SolverView& shared) {
  const SolverView view = shared;  // The compiler knows that no store can change this local copy.
  for (Batch* batch = batches; batch != batches + count; ++batch) {
    for (std::size_t lane = 0; lane < batch->count; lane += width<Float>) {
      LaneGroup<Float> group{batch->bodies, lane, view};
      kernel(*batch, group, view);
    }
  }
}

}  // namespace tumble::physics::simd
