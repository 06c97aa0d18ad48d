#pragma once

#include "formats/image.hpp"

// A camera stores its sensor's rows, and notes in the EXIF tag "Orientation" which way was up.
namespace tumble {

/// From EXIF data or a TIFF file, which have the same layout. It is 1, which means upright, if the
/// tag is missing or damaged.
int orientation_in(std::string_view exif);
/// Turns and mirrors an image that has this orientation, from 1 to 8.
Image upright(Image image, int orientation);

}  // namespace tumble
