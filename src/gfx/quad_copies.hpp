#pragma once

#include "gfx/batch.hpp"

// The loops of `Batch::add_copies`.
namespace tumble::gfx {

using SeenFlags = std::array<int, Placements::most>;

/// Culls many quads as `Batch::in_sight` does, but without branches. Returns how many are visible.
extern int (*const find_seen)(const Placements& places, std::size_t count, Vec2 center, Vec2 reach,
                              SeenFlags& is_seen);
/// Writes a copy of a quad for each placement that is seen. There must be room for them all.
extern void (*const copy_seen)(const Quad& quad, const Placements& places,
                               const std::uint32_t* colors, std::span<const int> is_seen, Quad* to);

}  // namespace tumble::gfx
