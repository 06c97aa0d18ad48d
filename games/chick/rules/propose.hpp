#pragma once

#include "chick/rules/pieces.hpp"

namespace chick {

/// Returns a line for the solver to try: either a new one, or a variation on the best so far.
tumble::Moves propose(const Level& level, const tumble::Moves& best, tumble::Random& random);

}  // namespace chick
