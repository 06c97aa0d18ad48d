#include "chick/rules/slip.hpp"

namespace chick {
namespace {

/// `wavelength` is the distance along the line between random offsets, and `spacing` is the
/// distance between points. Both are in design pixels.
constexpr float wavelength = 150;
constexpr float spacing = 50;

/// Returns the line with its long segments subdivided, as far as the limit on points allows.
std::vector<Vec2> divided(const std::vector<Vec2>& line) {
  const auto spare = static_cast<float>(most_line_points - std::ssize(line));
  const float longest = std::max(spacing, line_length(line) / std::max(spare, 1e-3F));
  std::vector<Vec2> points{line[0]};
  for (std::size_t i = 1; i < line.size(); ++i) {
    const int parts = 1 + static_cast<int>(distance(line[i - 1], line[i]) / longest);
    for (int part = 1; part <= parts; ++part)
      points.push_back(
          lerp(line[i - 1], line[i], static_cast<float>(part) / static_cast<float>(parts)));
  }
  return points;
}

}  // namespace

tumble::Moves slip(const tumble::Moves& moves, int pixels, tumble::Random& hand) {
  const auto push = [&] {
    return tumble::direction(hand.range(0, 360)) * static_cast<float>(pixels);
  };
  tumble::Moves copy = moves;
  for (tumble::Move& move : copy) {
    if (move.values.size() < 2) continue;
    const std::vector<Vec2> line = divided(points_of(move));
    std::vector<Vec2> points;
    Vec2 from = push();
    Vec2 to = push();
    float share = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
      share += i > 0 ? distance(line[i - 1], line[i]) / wavelength : 0;
      while (share >= 1) {
        from = to;
        to = push();
        share -= 1;
      }
      points.push_back(line[i] + lerp(from, to, share * share * (3 - 2 * share)));
    }
    move.values = values_of(points);
  }
  return copy;
}

}  // namespace chick
