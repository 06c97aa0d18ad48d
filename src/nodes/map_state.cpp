#include "nodes/map_state.hpp"

#include "core/folding.hpp"
#include "core/spelling.hpp"

namespace tumble {
namespace {

constexpr int ellipse_corners = 32;

/// Returns the region of its image that a tile occupies. Like Tiled, it counts the columns from the
/// image's real size, whatever the tileset says.
std::optional<Region> region_of(const tiled::Map& map, std::uint32_t id,
                                const gfx::Texture& image) {
  const tiled::Tileset& set = *map.tileset_of(id);
  if (const tiled::Tile* tile = map.tile_of(id); tile && !tile->image.name.empty()) {
    return tile->region.value_or(Region{0, 0, image.width, image.height});
  }
  const int columns = (image.width - set.margin + set.spacing) / (set.width + set.spacing);
  const int rows = (image.height - set.margin + set.spacing) / (set.height + set.spacing);
  const auto number = static_cast<int>(id - set.first);
  if (columns < 1 || number / columns >= rows) return std::nullopt;
  return Region{set.margin + number % columns * (set.width + set.spacing),
                set.margin + number / columns * (set.height + set.spacing), set.width, set.height};
}

/// Returns the size at which a tile's image fills a box, keeping its aspect if the tileset says so.
Vec2 fitted(const tiled::Tileset& set, Vec2 image, Vec2 box) {
  return set.keeps_shape ? image * std::min(box.x / image.x, box.y / image.y) : box;
}

}  // namespace

std::size_t MapState::layer_named(std::string_view name) const {
  for (std::size_t i = 0; i < map->layers.size(); ++i) {
    if (map->layers[i].name == name) return i;
  }
  std::vector<std::string> names;
  for (const tiled::Layer& layer : map->layers) names.push_back(layer.name);
  if (const std::string* match = find_matching(name, names))
    return static_cast<std::size_t>(match - names.data());
  throw Error("{}: there is no layer \"{}\"{}", file, name, suggestion(name, names));
}

const TileLook& MapState::look(std::uint32_t cell) {
  const std::uint32_t id = cell & id_bits;
  if (const auto found = looks.find(id); found != looks.end()) return found->second;
  const ImageSource* source = map->image_of(id);
  const auto texture = source ? assets.texture(*source, file) : nullptr;
  const auto region = texture ? region_of(*map, id, *texture) : std::nullopt;
  if (!region) return looks[id];

  const tiled::Tileset& set = *map->tileset_of(id);
  const Vec2 image{region->width, region->height};
  const Vec2 grid = map->grid.cell;
  TileLook made{{.texture = texture,
                 .place = gfx::place_of(*region, *texture),
                 .mode = gfx::Quad::tile,
                 .size = image}};
  made.size = set.fits_grid ? fitted(set, image, grid) : image;
  made.offset = set.offset * made.size / image +
                (set.fits_grid ? (grid - made.size) * Vec2{0.5F, -0.5F} : Vec2{});
  if (const tiled::Tile* tile = map->tile_of(id)) {
    for (const auto& [frame, milliseconds] : tile->frames) {
      made.frames.emplace_back(
          set.first + frame, milliseconds + (made.frames.empty() ? 0 : made.frames.back().second));
    }
  }
  // A cell may rotate its tile, so the tile's longer side may lie along either axis.
  const float longest = map->grid.orientation == TileGrid::hexagonal
                            ? length(made.size)
                            : std::max(made.size.x, made.size.y);
  overhang =
      std::max(overhang, std::max(0.0F, longest - std::min(grid.x, grid.y)) + length(made.offset));
  return looks[id] = std::move(made);
}

const Picture& MapState::picture(const TileLook& tile, double seconds) {
  if (tile.frames.empty() || tile.frames.back().second == 0) return tile.picture;
  const std::int64_t now = std::llround(std::max(0.0, seconds) * 1000) % tile.frames.back().second;
  const auto frame = std::find_if(tile.frames.begin(), tile.frames.end(),
                                  [now](const auto& each) { return each.second > now; });
  const Picture& found = look(frame->first).picture;
  return found.texture ? found : tile.picture;
}

Transform MapState::placing(std::uint32_t cell, const TileLook& tile) const {
  Transform result = map->grid.placing(cell, tile.size);
  result.origin += tile.offset + Vec2{0, map->grid.cell.y};
  return result;
}

ObjectGeometry MapState::footprint(const tiled::Object& object) {
  const TileGrid& grid = map->grid;
  const Transform turned =
      Transform::of(grid.project(object.at), direction(object.rotation), {1, 1});
  if (object.shape != tiled::Object::tile && object.shape != tiled::Object::text) {
    const bool boxed = object.shape == tiled::Object::rect ||
                       object.shape == tiled::Object::ellipse ||
                       object.shape == tiled::Object::capsule;
    return {
        turned.point(boxed ? grid.project(object.at + object.size / 2) - turned.origin : Vec2{}),
        object.size, outline_of(object, grid)};
  }

  // Tile objects and text objects stand upright, even on an isometric map.
  ObjectGeometry found{.size = object.size};
  Vec2 middle = object.size / 2;
  Vec2 drawn = object.size;
  if (const tiled::Tileset* set = map->tileset_of(object.cell);
      set && look(object.cell).picture.texture) {
    const Vec2 image = look(object.cell).picture.size;
    if (found.size.x == 0 || found.size.y == 0) found.size = image;
    drawn = fitted(*set, image, found.size);
    const Vec2 anchor =
        set->anchor.value_or(Vec2{grid.orientation == TileGrid::isometric ? 0.5F : 0, 1});
    middle = (Vec2{0.5F, 0.5F} - anchor) * found.size + set->offset * drawn / image;
  }
  Transform flipped = grid.placing(object.cell, drawn);
  flipped.origin = middle;
  found.placing = turned * flipped;
  found.center = found.placing.origin;
  for (const Vec2 corner : {Vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}})
    found.points.push_back(found.placing.point(corner));
  return found;
}

std::vector<Vec2> outline_of(const tiled::Object& object, const TileGrid& grid) {
  const Vec2 size = object.size;
  std::vector<Vec2> points = object.points;
  if (object.shape == tiled::Object::rect && size != Vec2{})
    points = {{0, 0}, {size.x, 0}, size, {0, size.y}};
  for (int i = 0; object.shape == tiled::Object::ellipse && i < ellipse_corners; ++i) {
    points.push_back((direction(360.0F * static_cast<float>(i) / ellipse_corners) + Vec2{1, 1}) *
                     size / 2);
  }
  const float radius = std::min(size.x, size.y) / 2;
  for (int i = 0; object.shape == tiled::Object::capsule && i < ellipse_corners; ++i) {
    const Vec2 way = direction(360 * (static_cast<float>(i) + 0.5F) / ellipse_corners);
    const Vec2 middle{way.x > 0 ? size.x - radius : radius, way.y > 0 ? size.y - radius : radius};
    points.push_back(middle + way * radius);
  }
  const Transform turned =
      Transform::of(grid.project(object.at), direction(object.rotation), {1, 1});
  for (Vec2& point : points) point = turned.point(grid.project(point) - grid.project({}));
  return points;
}

}  // namespace tumble
