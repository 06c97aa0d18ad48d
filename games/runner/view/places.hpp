#pragma once

#include "runner/view/art.hpp"

namespace runner {

/// The look of a stretch of a course. It changes nothing in the run.
struct Place {
  enum Plant { tree, pine, cactus, house };

  Color sky;
  Color far;
  Color near;
  Color turf;
  Color soil;
  /// The height of the farthest ridge, and how jagged it is, from 0 to 1.
  float height;
  float jag;
  Plant plant;
};

/// Returns the place at this column of a course. Toward its end, each blends into the next.
Place place_at(double column);

}  // namespace runner
