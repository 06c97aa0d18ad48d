#pragma once

#include <map>

#include "gfx/draw_plan.hpp"
#include "gfx/gl.hpp"

namespace tumble::gfx {

/// Uploads a draw call's quads to vertex buffers and draws them. A recording's quads stay on the
/// GPU.
class QuadBuffers {
 public:
  /// Only with `has_corners` can a call be drawn as `DrawPlan::corners` or `points`.
  QuadBuffers(const Gl& gl, bool has_corners);

  void draw(const DrawCall& call, DrawPlan::Geometry geometry);
  /// Frees the buffers of recordings that no longer exist.
  void sweep();

 private:
  struct Buffer {
    unsigned name = 0;
    std::optional<DrawPlan::Geometry> filled_for;
  };

  void use(unsigned buffer);
  void fill(std::span<const Quad> quads, DrawPlan::Geometry geometry, unsigned usage);

  const Gl& gl_;
  bool has_corners_;
  std::vector<Quad> corners_;
  Buffer stream_;
  unsigned bound_ = 0;
  std::map<std::weak_ptr<const CachedDrawCall>, Buffer, std::owner_less<>> kept_;
};

}  // namespace tumble::gfx
