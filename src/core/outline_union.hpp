#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include <tumble/core/geometry.hpp>

namespace tumble {

/// Finds the outline of all that some polygons cover, with no edge left inside where two of them
/// meet or overlap. It works to a 64th of a pixel, and closes gaps of up to a sixteenth.
class OutlineUnion {
 public:
  static constexpr std::size_t most_edges = 400'000;

  /// A stretch of the outline that came from one owner, without its straight corners.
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
  /// What is covered is on its left.
  struct Edge {
    Point from;
    Point to;
    int owner;
  };

  /// In either winding. Past `most_edges` that no neighbour shares, it is an `Error`.
  void add(std::span<const Vec2> polygon, int owner);
  std::vector<Run> runs() const;

 private:
  using Ends = std::pair<Point, Point>;
  struct Hash {
    std::size_t operator()(const Ends& ends) const;
  };

  /// Each one's owner.
  std::unordered_multimap<Ends, int, Hash> edges_;
};

}  // namespace tumble
