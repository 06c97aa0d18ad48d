#pragma once

#include "platform/fonts.hpp"

namespace tumble::gfx {

/// Returns the glyph with its edge moved out by `radius` pixels, which rounds its corners.
platform::GlyphBitmap dilated(const platform::GlyphBitmap& glyph, float radius);

}  // namespace tumble::gfx
