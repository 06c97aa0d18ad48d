#include "core/polyline.hpp"

namespace tumble {
namespace {

/// The most samples that one segment may replace, which bounds the work for each new sample.
constexpr std::size_t most_skipped = 512;
/// The turn that one segment of a rounded corner may make: about 7 degrees, given as the distance
/// between two unit vectors.
constexpr float smooth_turn = 0.12F;
constexpr int most_corner_pieces = 6;

}  // namespace

void extend_simplified(std::vector<Vec2>& line, std::vector<Vec2>& skipped, Vec2 sample) {
  // The distance is measured to the segment, not to its infinite line, or a U-turn would be cut
  // off.
  const auto is_near = [&](Vec2 point) {
    const Vec2 gap = point - nearest_on_segment(point, line[line.size() - 2], sample);
    return dot(gap, gap) <= simplifying_tolerance * simplifying_tolerance;
  };
  if (line.size() >= 2 && skipped.size() < most_skipped && is_near(line.back()) &&
      std::all_of(skipped.begin(), skipped.end(), is_near)) {
    skipped.push_back(line.back());
    line.back() = sample;
  } else {
    skipped.clear();
    line.push_back(sample);
  }
}

std::vector<Vec2> with_round_corners(std::span<const Vec2> line, float tolerance) {
  if (line.size() < 3) return {line.begin(), line.end()};
  std::vector<Vec2> result{line.front()};
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    const Vec2 corner = line[i];
    const Vec2 in = normalized(corner - line[i - 1]);
    const Vec2 out = normalized(line[i + 1] - corner);
    const float turn = std::max(distance(in, out), 1e-3F);
    // A parabola that starts this far from the corner passes it at `reach * turn / 4`.
    const float reach = std::min({distance(line[i - 1], corner) / 2,
                                  distance(corner, line[i + 1]) / 2, 4 * tolerance / turn});
    const int pieces = std::min(most_corner_pieces, 1 + static_cast<int>(turn / smooth_turn));
    for (int piece = 0; piece <= pieces; ++piece) {
      const float t = static_cast<float>(piece) / static_cast<float>(pieces);
      const Vec2 point = corner + (out * (t * t) - in * ((1 - t) * (1 - t))) * reach;
      if (distance(point, result.back()) > 0.25F) result.push_back(point);
    }
  }
  result.push_back(line.back());
  return result;
}

}  // namespace tumble
