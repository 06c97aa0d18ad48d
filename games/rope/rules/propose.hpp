#pragma once

#include <tumble/levels/rules.hpp>

namespace rope {

/// Returns moves for the solver to try: the best so far with changed timing, changed moves or a new
/// ending.
tumble::Moves propose(const tumble::Level& level, const tumble::Moves& best,
                      tumble::Random& random);

}  // namespace rope
