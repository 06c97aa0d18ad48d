#pragma once

#include "formats/image.hpp"

namespace tumble {

/// Decodes the first image of a TIFF that is stored in strips. It may be grey, RGB or paletted,
/// with or without alpha, of up to 16 bits a sample, and uncompressed, LZW, Deflate or PackBits.
/// Any other TIFF is an `InputError` that says why.
Image decode_tiff(std::string_view bytes, std::string_view name);

}  // namespace tumble
