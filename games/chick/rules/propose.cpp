#include "chick/rules/propose.hpp"

#include "chick/rules/level_bodies.hpp"

namespace chick {
namespace {

using tumble::direction;
using Line = std::vector<Vec2>;

/// How far a proposed line stays from the pieces that it goes round, in design pixels.
constexpr float berth = 20;
constexpr float share_of_new_lines = 0.4F;

/// Draws lines from one landmark to the next: the corners of the ground, and the air round chicks,
/// holes and boulders. Such lines wrap, hook and bridge far more often than any scribble.
class Sketcher {
 public:
  Sketcher(const Level& level, tumble::Random& random) : level_bodies_(level), random_(random) {
    for (const Piece& piece : level.pieces) add_landmarks(piece);
  }

  Line new_line() {
    const Vec2 focus = random_.pick(random_.chance(0.7F) ? chicks_ : foci_);
    if (random_.chance(0.25F)) return arc_round(focus);
    Line line{landmark_near(focus, 220)};
    // The line mostly keeps turning one way round the focus, which makes cups and cages.
    const float turning = random_.chance(0.5F) ? 1 : -1;
    for (int steps = random_.integer(1, 9), misses = 0; steps > 0 && misses < 60; ++misses) {
      const Vec2 next = landmark_near(random_.chance(0.6F) ? focus : line.back(), 260);
      const bool goes_round = cross(line.back() - focus, next - focus) * turning > 0;
      if (!(goes_round || random_.chance(0.25F)) || !can_join(line.back(), next)) continue;
      line.push_back(next);
      --steps;
    }
    return line;
  }

  Line changed(Line line) {
    if (random_.chance(0.5F)) std::reverse(line.begin(), line.end());
    const auto place = line.begin() + random_.integer(0, static_cast<int>(line.size()) - 1);
    switch (random_.integer(0, 6)) {
      case 0: *place += nudge(70); break;
      case 1: *place = landmark_near(*place, 130); break;
      case 2: line.insert(place, landmark_near(*place, 160)); break;
      case 3: line.erase(place); break;
      case 4:
        line.back() = lerp(line.back(), line[line.size() - 2], random_.range(-0.5F, 0.9F));
        break;
      case 5: {
        const Vec2 shift = nudge(40);
        for (Vec2& point : line) point += shift;
        break;
      }
      default:
        for (int more = random_.integer(1, 3); more > 0; --more) {
          const Vec2 next = landmark_near(line.back(), 220);
          if (can_join(line.back(), next)) line.push_back(next);
        }
    }
    return line;
  }

  /// Returns as much of the line as a pen can draw, given the ink and the obstacles.
  Line drawn(const Line& line) const {
    physics::Nib nib = level_bodies_.nib(0);
    for (const Vec2 point : line) nib.head_for(level_bodies_.world, point);
    return nib.points();
  }

 private:
  void add_landmarks(const Piece& piece) {
    const Kind kind = kind_of(piece);
    const Rect area = area_of(piece);
    if (kind == Kind::guide) return;
    if (kind == Kind::chick || kind == Kind::hole || kind == Kind::boulder || kind == Kind::saw) {
      const Vec2 center = kind == Kind::chick ? start_of(piece) : area.center();
      foci_.push_back(center);
      if (kind == Kind::chick) chicks_.push_back(center);
      for (int i = 0; i < 8; ++i)
        add(center + direction(45 * static_cast<float>(i)) * (1.1F * radius_of(piece) + berth));
      return;
    }
    const bool is_solid = kind != Kind::water && kind != Kind::no_draw;
    const Vec2 half = area.size() / 2;
    for (const Vec2 corner :
         is_solid ? outline_of(piece) : Line{half, -half, half * Vec2{1, -1}, half * Vec2{-1, 1}}) {
      for (const Vec2 way : {Vec2{1, 1}, {1, -1}, {-1, 1}, {-1, -1}})
        add(area.center() + corner + way * berth);
    }
  }

  void add(Vec2 point) {
    if (level_bodies_.area.contains(point) &&
        level_bodies_.is_clear(std::array{point}, 2 * line_width))
      landmarks_.push_back(point);
  }

  Vec2 nudge(float most) {
    const Vec2 way = direction(random_.range(0, 360));
    return way * random_.range(0, most);
  }

  /// Returns a random landmark within `reach` of the point, or sometimes just a random position.
  Vec2 landmark_near(Vec2 point, float reach) {
    for (int tries = landmarks_.empty() || random_.chance(0.15F) ? 0 : 40; tries > 0; --tries) {
      const Vec2 landmark = random_.pick(landmarks_);
      if (distance(landmark, point) < reach && landmark != point) return landmark;
    }
    return level_bodies_.area.nearest(point + nudge(reach));
  }

  bool can_join(Vec2 from, Vec2 to) const {
    return level_bodies_.is_clear(std::array{from, to}, 2 * line_width);
  }

  Line arc_round(Vec2 center) {
    const float wide = random_.range(50, 220);
    const Vec2 radii{wide, random_.range(50, 180)};
    const float start = random_.range(0, 360);
    Line line(static_cast<std::size_t>(random_.integer(5, 14)));
    for (std::size_t i = 0; i < line.size(); ++i)
      line[i] = center + direction(start + 30 * static_cast<float>(i)) * radii;
    return line;
  }

  LevelBodies level_bodies_;
  tumble::Random& random_;
  Line landmarks_;
  Line chicks_;
  Line foci_;
};

}  // namespace

tumble::Moves propose(const Level& level, const tumble::Moves& best, tumble::Random& random) {
  Sketcher sketcher{level, random};
  const bool is_new = best.empty() || random.chance(share_of_new_lines);
  const Line line =
      sketcher.drawn(is_new ? sketcher.new_line() : sketcher.changed(points_of(best[0])));
  return {{0, draw, values_of(line)}};
}

}  // namespace chick
