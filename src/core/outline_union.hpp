#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include <tumble/core/geometry.hpp>

namespace tumble {

/// Computes the outline of the union of polygons, leaving no inner edge where two of them meet or
/// overlap. It rounds to a 64th of a pixel, and closes gaps of up to a sixteenth of a pixel.
class OutlineUnion {
 public:
  static constexpr std::size_t most_edges = 400'000;

  /// A stretch of the outline whose edges all have the same owner. Collinear points are left out.
  struct Run {
    std::vector<Vec2> points{};
    bool closed = false;
    int owner = 0;
  };

  struct Point {
    std::int64_t x;
    std::int64_t y;
    friend auto operator<=>(Point, Point) = default;
  };
  /// A directed edge, with the inside of the polygon on its left.
  struct Edge {
    Point from;
    Point to;
    int owner;
  };

  /// Adds a polygon of either winding. Throws an `Error` if there are then more than `most_edges`
  /// edges that no neighbouring polygon shares.
  void add(std::span<const Vec2> polygon, int owner);
  std::vector<Run> runs() const;

 private:
  using Ends = std::pair<Point, Point>;
  struct Hash {
    std::size_t operator()(const Ends& ends) const;
  };

  /// Maps each unshared edge to its owner.
  std::unordered_multimap<Ends, int, Hash> edges_;
};

}  // namespace tumble
