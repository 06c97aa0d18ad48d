#pragma once

#include <span>
#include <vector>

#include <tumble/core/color.hpp>

#include "core/transform.hpp"
#include "gfx/batch.hpp"

namespace tumble::gfx {

/// A triangle mesh for a line or a polygon, with antialiased edges that stay one pixel wide at any
/// scale.
class Mesh {
 public:
  /// Replaces the mesh with a line that has round ends and joins.
  void stroke(std::span<const Vec2> points, float width, bool closed);
  /// Replaces the mesh with a filled polygon, which must be a result of `simple_polygon`.
  void fill(std::span<const Vec2> polygon);

  Rect bounds() const { return bounds_; }
  void draw(Batch& batch, const Transform& to_pixels, Color color) const;

 private:
  struct Vertex {
    Vec2 at;
    /// The direction in which the vertex moves, by half a pixel, to make room for the antialiased
    /// edge.
    Vec2 push;
    /// This is 1 for a vertex on the mesh's edge, and 0 for one inside.
    float edge;
  };

  void clear(Vec2 start);
  void add_triangle(const Vertex& a, const Vertex& b, const Vertex& c);
  void add_quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);
  /// Adds a sector of a disc, counter-clockwise from the unit vector `from`.
  void add_fan(Vec2 center, float radius, Vec2 from, float degrees);

  std::vector<Vertex> vertices_;
  Rect bounds_;
  /// The width of a stroke, or 0 for a fill.
  float width_ = 0;
  std::vector<Vec2> points_;
};

}  // namespace tumble::gfx
