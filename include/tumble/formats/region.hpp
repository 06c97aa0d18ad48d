#pragma once

namespace tumble {

/// A rectangle within an image, in the image's pixels from its top left corner, as in image
/// editors.
struct Region {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

}  // namespace tumble
