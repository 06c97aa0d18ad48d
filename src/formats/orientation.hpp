#pragma once

#include "formats/image.hpp"

// A camera stores pixels as its sensor saw them, and notes in the EXIF tag "Orientation" which way
// was up.
namespace tumble {

/// Reads the orientation from EXIF data or a TIFF file, which have the same layout. Returns 1,
/// which means upright, if the tag is missing or damaged.
int orientation_in(std::string_view exif);
/// Rotates and mirrors an image that has this EXIF orientation, from 1 to 8, to make it upright.
Image upright(Image image, int orientation);

}  // namespace tumble
