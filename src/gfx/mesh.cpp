#include "gfx/mesh.hpp"

#include "core/polygon.hpp"

namespace tumble::gfx {
namespace {

/// The cosine of the sharpest turn that is mitred. Sharper ones are rounded.
constexpr float mitre_limit = 0.85F;

/// Returns the offset of a corner that moves both of its edges out by 1.
Vec2 mitre(Vec2 normal_in, Vec2 normal_out) {
  return (normal_in + normal_out) / std::max(0.25F, 1 + dot(normal_in, normal_out));
}

}  // namespace

void Mesh::clear(Vec2 start) {
  vertices_.clear();
  bounds_ = {start, start};
}

void Mesh::add_triangle(const Vertex& a, const Vertex& b, const Vertex& c) {
  for (const Vertex* vertex : {&a, &b, &c}) vertices_.push_back(*vertex);
  const Rect own = Rect{a.at, a.at}.including(b.at).including(c.at);
  bounds_ = bounds_.including(own.min).including(own.max);
}

void Mesh::add_quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
  add_triangle(a, b, c);
  add_triangle(a, c, d);
}

void Mesh::add_fan(Vec2 center, float radius, Vec2 from, float degrees) {
  const float slice = radius < 2 ? 45 : radius < 8 ? 22.5F : 11.25F;
  const int slices = static_cast<int>(std::ceil(degrees / slice));
  for (int i = 0; i < slices; ++i) {
    const Vec2 to = rotated(from, degrees / static_cast<float>(slices));
    add_triangle({center, {}, 0}, {center + from * radius, from, 1}, {center + to * radius, to, 1});
    from = to;
  }
}

void Mesh::stroke(std::span<const Vec2> points, float width, bool closed) {
  width_ = width;
  clear(points.empty() ? Vec2{} : points[0]);
  points_.clear();
  for (const Vec2 point : points) {
    if (points_.empty() || distance(points_.back(), point) > 1e-3F) points_.push_back(point);
  }
  if (closed && points_.size() > 1 && distance(points_.back(), points_[0]) <= 1e-3F)
    points_.pop_back();
  const std::size_t count = points_.size();
  const float radius = width / 2;
  if (count == 0 || width == 0) return;
  if (count == 1) return add_fan(points_[0], radius, {1, 0}, 360);
  closed = closed && count > 2;

  const auto edge = [radius](Vec2 at, Vec2 push) { return Vertex{at + push * radius, push, 1}; };
  // The offsets of the line's left and right sides at a corner. Each corner has one pair on the way
  // in and one on the way out.
  struct Sides {
    Vec2 left;
    Vec2 right;
  };
  Sides behind{};
  for (std::size_t i = 0; i < count + (closed ? 1 : 0); ++i) {
    const bool first = !closed && i == 0;
    const bool last = !closed && i == count - 1;
    const std::size_t corner = i < count ? i : 0;
    const Vec2 here = points_[corner];
    const Vec2 previous = points_[corner > 0 ? corner - 1 : count - 1];
    const Vec2 ahead = points_[corner + 1 < count ? corner + 1 : 0] - here;
    const Vec2 before = first ? ahead : here - previous;
    const Vec2 after = last ? before : ahead;
    const Vec2 in = perpendicular(normalized(before));
    const Vec2 out = perpendicular(normalized(after));
    const bool turns_left = cross(in, out) > 0;
    Sides arriving{in, -in};
    Sides leaving{out, -out};
    if (dot(in, out) > mitre_limit) {
      arriving = leaving = {mitre(in, out), -mitre(in, out)};
    } else if (i < count) {
      const float turn = std::abs(angle_of({dot(in, out), cross(in, out)}));
      add_fan(here, radius, turns_left ? -in : out, turn);
    }
    // The inner sides of a rounded join meet at a mitre, so that a see-through line is not darker
    // there, unless the mitre would reach past a neighbouring corner.
    const float reach = radius * std::abs(cross(in, out)) / std::max(1e-3F, 1 + dot(in, out));
    if (dot(in, out) > -0.75F && 2 * reach < std::min(length(before), length(after))) {
      if (turns_left) arriving.left = leaving.left = mitre(in, out);
      if (!turns_left) arriving.right = leaving.right = -mitre(in, out);
    }
    if (first || last) add_fan(here, radius, first ? out : -in, 180);
    if (i > 0) {
      for (const auto side : {&Sides::left, &Sides::right}) {
        add_quad({previous, {}, 0}, {here, {}, 0}, edge(here, arriving.*side),
                 edge(previous, behind.*side));
      }
    }
    behind = leaving;
  }
}

void Mesh::fill(std::span<const Vec2> polygon) {
  width_ = 0;
  clear(polygon[0]);
  const std::size_t count = polygon.size();
  const auto outward = [&](std::size_t i) {
    return -perpendicular(normalized(polygon[(i + 1) % count] - polygon[i % count]));
  };
  const auto push = [&](std::size_t i) { return mitre(outward(i + count - 1), outward(i)); };
  const auto inner = [&](std::size_t i) { return Vertex{polygon[i % count], -push(i), 0}; };
  const auto outer = [&](std::size_t i) { return Vertex{polygon[i % count], push(i), 1}; };
  for (const auto& [a, b, c] : triangulate(polygon)) add_triangle(inner(a), inner(b), inner(c));
  for (std::size_t i = 0; i < count; ++i) add_quad(inner(i), outer(i), outer(i + 1), inner(i + 1));
}

void Mesh::draw(Batch& batch, const Transform& to_pixels, Color color) const {
  const float scale = to_pixels.scale();
  if (!(scale > 0) || !to_pixels.bounds(bounds_).grown(2).overlaps(batch.clip())) return;
  // Antialiasing keeps a line a pixel wide however thin it is, so a thinner line fades instead.
  const float pixels_wide = width_ * scale;
  if (width_ > 0 && pixels_wide < 1) {
    color = color.faded(4 * pixels_wide / ((pixels_wide + 1) * (pixels_wide + 1)));
  }
  const auto place = [to_pixels, half_pixel = 0.5F / scale](const Vertex& v) {
    return to_pixels.point(v.at + v.push * half_pixel);
  };
  for (std::size_t i = 0; i < vertices_.size(); i += 3) {
    const Vertex* corner = &vertices_[i];
    batch.add({place(corner[0]),
               place(corner[1]),
               place(corner[2]),
               {corner[0].edge, corner[1].edge, corner[2].edge, 0},
               color,
               Quad::triangle,
               0});
  }
}

}  // namespace tumble::gfx
