#pragma once

#include "chick/rules/pieces.hpp"

namespace chick {

/// Returns the moves as an unsteady hand would copy them. Each point of the line is pushed aside by
/// up to `pixels`, by an amount that changes smoothly along the line.
tumble::Moves slip(const tumble::Moves& moves, int pixels, tumble::Random& hand);

}  // namespace chick
