#pragma once

namespace tumble {

/// The last two take half the memory, and are dithered. `rgb565` has no alpha.
enum class PixelFormat { rgba8888, rgba4444, rgb565 };

/// How an image is kept and sampled.
struct TextureDef {
  PixelFormat format = PixelFormat::rgba8888;
  /// False is for pixel art, whose pixels then stay square, sharp and even at any scale.
  bool smooth = true;
};

}  // namespace tumble
