#include "formats/tile_grid.hpp"

namespace tumble {
namespace {

int whole(float cells) {
  constexpr float limit = 2.0F * TileGrid::farthest_cell;
  return cells > -limit ? static_cast<int>(std::floor(std::min(cells, limit)))
                        : static_cast<int>(-limit);
}

}  // namespace

Vec2 TileGrid::pitch() const {
  if (orientation == orthogonal) return cell;
  const auto packed = [this](float size) { return std::trunc((size - side) / 2) + side; };
  return staggers_columns ? Vec2{packed(cell.x), cell.y} : Vec2{cell.x, packed(cell.y)};
}

Vec2 TileGrid::corner(int x, int y) const {
  if (orientation == isometric) return Vec2{x - y + height - 1, x + y} * cell / 2;
  if (orientation == oblique) return Vec2{x, y} * cell + Vec2{y + 1, x} * skew;
  const Vec2 at = Vec2{x, y} * pitch();
  if (orientation == orthogonal || !is_shifted(staggers_columns ? x : y)) return at;
  return at + (staggers_columns ? Vec2{0, cell.y / 2} : Vec2{cell.x / 2, 0});
}

Vec2 TileGrid::center(int x, int y) const {
  return corner(x, y) + (cell + Vec2{-skew.x, skew.y}) / 2;
}

std::vector<Vec2> TileGrid::outline(int x, int y) const {
  const auto [w, h] = cell;
  const auto [next_x, next_y] = orientation == isometric ? cell / 2 : pitch();
  std::vector<Vec2> points;
  if (orientation == orthogonal) {
    points = {{0, 0}, {w, 0}, {w, h}, {0, h}};
  } else if (orientation == oblique) {
    points = {{-skew.x, 0}, {w - skew.x, skew.y}, {w, h + skew.y}, {0, h}};
  } else if (staggers_columns) {
    points = {{0, h / 2}, {w - next_x, 0}, {next_x, 0}, {w, h / 2}, {next_x, h}, {w - next_x, h}};
  } else {
    points = {{w / 2, 0}, {w, h - next_y}, {w, next_y}, {w / 2, h}, {0, next_y}, {0, h - next_y}};
  }
  for (Vec2& point : points) point += corner(x, y);
  return points;
}

std::pair<int, int> TileGrid::cell_at(Vec2 point) const {
  if (orientation == isometric) {
    const Vec2 steps = point / cell - Vec2{height, 0} / 2;
    return {whole(steps.y + steps.x), whole(steps.y - steps.x)};
  }
  if (orientation == oblique) {
    const Vec2 steps = shear().inverse().point(point) / cell;
    return {whole(steps.x), whole(steps.y)};
  }
  const int column = whole(point.x / pitch().x);
  const int row = whole(point.y / pitch().y);
  for (int i = 0; orientation != orthogonal && i < 4; ++i) {
    const std::vector<Vec2> points = outline(column - i % 2, row - i / 2);
    bool inside = true;
    for (std::size_t k = 0; k < points.size(); ++k) {
      inside = inside && cross(points[(k + 1) % points.size()] - points[k], point - points[k]) >= 0;
    }
    if (inside) return {column - i % 2, row - i / 2};
  }
  return {column, row};
}

CellRange TileGrid::cells_over(Rect area) const {
  if (orientation == isometric) {
    return {cell_at(area.min).first, cell_at({area.max.x, area.min.y}).second,
            cell_at(area.max).first + 1, cell_at({area.min.x, area.max.y}).second + 1};
  }
  if (orientation == oblique) {
    const Rect upright =
        shear().inverse().bounds(area.grown(std::max(std::abs(skew.x), std::abs(skew.y))));
    const Vec2 low = upright.min / cell;
    const Vec2 high = upright.max / cell;
    return {whole(low.x), whole(low.y), whole(high.x) + 1, whole(high.y) + 1};
  }
  const int before = orientation == orthogonal ? 0 : 1;
  const Vec2 low = area.min / pitch();
  const Vec2 high = area.max / pitch();
  return {whole(low.x) - before, whole(low.y) - before, whole(high.x) + 1, whole(high.y) + 1};
}

Rect TileGrid::bounds(CellRange cells) const {
  const auto [left, top, right, bottom] = cells;
  if (orientation == isometric) {
    return {{corner(left, bottom - 1).x, corner(left, top).y},
            {corner(right - 1, top).x + cell.x, corner(right - 1, bottom - 1).y + cell.y}};
  }
  if (orientation == oblique) {
    const auto point = [this](int x, int y) { return Vec2{x, y} * cell + Vec2{y, x} * skew; };
    return Rect{point(left, top), point(left, top)}
        .including(point(right, top))
        .including(point(left, bottom))
        .including(point(right, bottom));
  }
  Rect box{Vec2{left, top} * pitch(), Vec2{right - 1, bottom - 1} * pitch() + cell};
  if (orientation == orthogonal) return box;
  if (staggers_columns && right - left > 1) box.max.y += cell.y / 2;
  if (!staggers_columns && bottom - top > 1) box.max.x += cell.x / 2;
  return box;
}

std::int64_t TileGrid::order(int x, int y) const {
  std::int64_t row = y;
  if (orientation == orthogonal || orientation == oblique) {
    row = upward ? -y : y;
    x = leftward ? -x : x;
  } else if (orientation == isometric) {
    row = x + y;
  } else if (staggers_columns) {
    row = 2 * y + (is_shifted(x) ? 1 : 0);
  }
  return row * 16 * farthest_cell + x;
}

Vec2 TileGrid::project(Vec2 point) const {
  if (orientation == oblique) return shear().point(point);
  if (orientation != isometric) return point;
  const Vec2 steps = point / cell.y;
  return Vec2{steps.x - steps.y + static_cast<float>(height), steps.x + steps.y} * cell / 2;
}

Transform TileGrid::placing(std::uint32_t bits, Vec2 image) const {
  Transform result{{image.x / 2, 0}, {0, image.y / 2}, {image.x / 2, -image.y / 2}};
  const bool diagonal = (bits & flip::diagonal) != 0;
  if (diagonal && orientation != hexagonal) {
    result = {{0, image.x / 2}, {image.y / 2, 0}, {image.y / 2, -image.x / 2}};
  }
  const Vec2 mirror{(bits & flip::across) != 0 ? -1 : 1, (bits & flip::down) != 0 ? -1 : 1};
  const int degrees = (diagonal ? 60 : 0) + ((bits & flip::third) != 0 ? 120 : 0);
  for (Vec2* axis : {&result.x, &result.y}) {
    *axis = *axis * mirror;
    if (orientation == hexagonal && degrees != 0)
      *axis = rotated(*axis, static_cast<float>(degrees));
  }
  return result;
}

}  // namespace tumble
