#include "chick/rules/routes.hpp"

namespace chick {
namespace {

using tumble::Cell;

/// The path grid uses half cells, so that a slope blocks only its own side of a cell.
constexpr float step = cell / 2;
/// Enemies would rather go round than through water.
constexpr float water_cost = 3;

Vec2 center_of(Cell place) { return Vec2{place.x, place.y} * step + Vec2{step, step} / 2; }

}  // namespace

Routes::Routes(const LevelBodies& level_bodies)
    : finder_({2 * columns, static_cast<int>(std::lround(level_bodies.area.max.y / step))}) {
  survey(level_bodies);
}

void Routes::survey(const LevelBodies& level_bodies) {
  for (int y = 0; y < finder_.size().y; ++y) {
    for (int x = 0; x < finder_.size().x; ++x) {
      const Vec2 at = center_of({x, y});
      const Rect room = Rect{at, at}.grown(enemy_radius - 3);
      const bool is_open = level_bodies.world.bodies_in(room, {.mask = obstacle_bits}).empty();
      finder_.set_cost({x, y}, !is_open                          ? tumble::nav::blocked
                               : level_bodies.water_level(at, 0) ? water_cost
                                                                 : 1);
    }
  }
}

Cell Routes::cell_near(Vec2 point) const {
  const Cell size = finder_.size();
  const Vec2 place = point / step;
  const Cell under{static_cast<int>(std::clamp(place.x, 0.0F, static_cast<float>(size.x - 1))),
                   static_cast<int>(std::clamp(place.y, 0.0F, static_cast<float>(size.y - 1)))};
  Cell best = under;
  float least = tumble::nav::blocked;
  for (int i = 0; i < 9; ++i) {
    const Cell near{under.x + i % 3 - 1, under.y + i / 3 - 1};
    const float gap = distance(center_of(near), point);
    if (gap >= least || finder_.cost(near) == tumble::nav::blocked) continue;
    best = near;
    least = gap;
  }
  return best;
}

void Routes::plan(Vec2 from, Vec2 to, std::vector<Vec2>& route) {
  route.clear();
  const auto path = finder_.find(cell_near(from), cell_near(to));
  for (std::size_t i = path ? path->cells.size() : 0; i-- > 0;)
    route.push_back(center_of(path->cells[i]));
}

}  // namespace chick
