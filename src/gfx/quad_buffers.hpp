#pragma once

#include <map>

#include "gfx/batch.hpp"
#include "gfx/gl.hpp"

namespace tumble::gfx {

/// Uploads a draw call's quads to vertex buffers and draws them. A recording's quads stay on the
/// GPU.
class QuadBuffers {
 public:
  explicit QuadBuffers(const Gl& gl);

  void draw(const DrawCall& call);
  /// Frees the buffers of recordings that no longer exist.
  void sweep();

 private:
  void use(unsigned buffer);
  void fill(std::span<const Quad> quads, unsigned usage);

  const Gl& gl_;
  /// Whether each quad is sent four times, once for each corner, in place of instancing. Mesa's
  /// llvmpipe software renderer is slow for each instance.
  bool repeats_ = false;
  std::vector<Quad> corners_;
  unsigned stream_ = 0;
  unsigned bound_ = 0;
  std::map<std::weak_ptr<const CachedDrawCall>, unsigned, std::owner_less<>> kept_;
};

}  // namespace tumble::gfx
