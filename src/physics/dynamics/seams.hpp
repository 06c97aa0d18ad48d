#pragma once

#include "physics/dynamics/narrow_phase.hpp"

namespace tumble::physics {

/// Returns the manifold of a contact's hulls at one moment, without ghost collisions. It drops any
/// normal that comes from a seam: a side that a neighbouring shape covers, or a corner from which a
/// neighbour carries on.
///
/// Nothing is stored about neighbours, which are looked up in the grid. So filters are obeyed, and
/// a seam opens as soon as a tile is removed.
Manifold seamless_manifold(const State& state, const ContactPair& contact, const SweptPair& pair,
                           const TimeOfImpact& moment, float slop);

}  // namespace tumble::physics
