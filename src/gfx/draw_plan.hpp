#pragma once

#include "gfx/batch.hpp"

namespace tumble::gfx {

/// What a pixel's size in texels is multiplied by, to choose a mipmap. At 1, line art is blurred.
inline constexpr float mipmap_sharpness = 0.7F;

/// The cheapest way to draw one call. No choice here changes the picture.
struct DrawPlan {
  /// The kinds of call that have a specialised shader. A shader that need not test each quad's mode
  /// does far less for each pixel.
  enum Quads { any, sprites_of_one_texture, boxes };
  enum Geometry {
    instances,
    /// Each quad is sent once for each of its corners.
    corners,
    /// Each quad is one square point, whose shader leaves out the pixels that are outside the quad.
    points,
  };

  Quads quads = any;
  Geometry geometry = instances;
  /// How many textures the shader chooses among.
  std::size_t textures = textures_per_call;
  /// Whether any quad may be small enough to need its texture's mipmaps.
  bool needs_mipmaps = true;
};

/// Plans a call for a GPU, where a new shader can cost more in one frame than it ever saves.
DrawPlan plan_for_gpu(const DrawCall& call);
/// Plans a call for Mesa's llvmpipe. That software renderer is slow for each instance and each
/// triangle, and runs every branch of a shader for every pixel.
DrawPlan plan_for_llvmpipe(const DrawCall& call);

}  // namespace tumble::gfx
