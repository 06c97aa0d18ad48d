#include "core/folding.hpp"
#include "core/spelling.hpp"
#include "nodes/map_state.hpp"

namespace tumble {
namespace {

/// Returns the transform from the map's pixels to the world.
Transform to_world_of(const TileMap& map) {
  return Tree::of(map).transform(Tree::index_of(map)) * MapState::of(map).to_layer;
}

/// Converts a cell between our rows, which count upwards, and Tiled's. It works in both directions.
Cell flipped(const MapState& state, Cell cell) {
  check::within("cell", Vec2{cell.x, cell.y}, -4.0F * TileGrid::farthest_cell,
                4.0F * TileGrid::farthest_cell);
  return {cell.x, state.map->grid.height - 1 - cell.y};
}

std::size_t tile_layer(const MapState& state, std::string_view name) {
  const std::size_t layer = state.layer_named(name);
  if (state.map->layers[layer].kind != tiled::Layer::tiles) {
    throw Error("{}: \"{}\" is not a layer of tiles", state.file, name);
  }
  return layer;
}

MapObject placed(const TileMap& map, std::size_t layer, std::size_t number) {
  MapState& state = MapState::of(map);
  const tiled::Object& object = state.map->layers[layer].things[number];
  const Transform to_world =
      to_world_of(map) * Transform{.origin = state.map->offset_of(state.map->layers[layer])};
  ObjectGeometry footprint = state.footprint(object);
  for (Vec2& point : footprint.points) point = to_world.point(point);
  return {object.id,
          object.name,
          object.type,
          to_world.point(footprint.center),
          footprint.size * Vec2{length(to_world.x), length(to_world.y)},
          angle_of(to_world.x) - object.rotation,
          std::move(footprint.points),
          object.properties,
          state.objects[layer][number]};
}

}  // namespace

Cell TileMap::cells() const {
  const TileGrid& grid = MapState::of(*this).map->grid;
  return {grid.width, grid.height};
}

Cell TileMap::cell_at(Vec2 point) const {
  const MapState& state = MapState::of(*this);
  const auto [x, y] = state.map->grid.cell_at(to_world_of(*this).inverse().point(point));
  return flipped(state, {x, y});
}

Vec2 TileMap::center_of(Cell cell) const {
  const MapState& state = MapState::of(*this);
  const auto [x, y] = flipped(state, cell);
  return to_world_of(*this).point(state.map->grid.center(x, y));
}

MapTile TileMap::tile(std::string_view layer, Cell cell) const {
  const MapState& state = MapState::of(*this);
  const auto [x, y] = flipped(state, cell);
  const std::uint32_t bits = state.cells(tile_layer(state, layer)).at(x, y);
  const std::uint32_t id = bits & id_bits;
  const tiled::Tile* found = state.map->tile_of(id);
  return {static_cast<int>(id), found ? found->type : "",
          found ? found->properties : Value::Object{}, static_cast<int>(bits / flip::third)};
}

void TileMap::set_tile(std::string_view layer, Cell cell, int id, int flips) const {
  MapState& state = MapState::of(*this);
  const std::size_t number = tile_layer(state, layer);
  const auto [x, y] = flipped(state, cell);
  auto tile = static_cast<std::uint32_t>(id);
  if (id != 0 && (tile > id_bits || !state.look(tile).picture.texture)) {
    throw Error("{}: there is no tile {}", state.file, id);
  }
  check::within("cell", Vec2{x, y}, -TileGrid::farthest_cell, TileGrid::farthest_cell);
  if (const TileGrid& grid = state.map->grid;
      !state.map->infinite && (x < 0 || y < 0 || x >= grid.width || y >= grid.height)) {
    throw Error("{}: cell ({}, {}) is outside the map, which is {} x {}", state.file, cell.x,
                cell.y, grid.width, grid.height);
  }
  if (id != 0)
    tile += flip::third *
            static_cast<std::uint32_t>(check::within("flips", static_cast<float>(flips), 0, 15));
  if (!state.edited[number]) state.edited[number] = state.map->layers[number].cells;
  const std::uint32_t before = state.edited[number]->at(x, y);
  state.edited[number]->set(x, y, tile);
  if (before != tile) state.changed.emit(number, {x, y}, before);
}

Node TileMap::layer(std::string_view name) const {
  const MapState& state = MapState::of(*this);
  return state.layers[state.layer_named(name)];
}

std::vector<MapObject> TileMap::objects(std::string_view layer) const {
  const MapState& state = MapState::of(*this);
  if (!layer.empty()) layer = state.map->layers[state.layer_named(layer)].name;
  std::vector<MapObject> found;
  for (std::size_t i = 0; i < state.layers.size(); ++i) {
    if (!layer.empty() && state.map->layers[i].name != layer) continue;
    for (std::size_t number = 0; number < state.objects[i].size(); ++number)
      found.push_back(placed(*this, i, number));
  }
  return found;
}

MapObject TileMap::object(std::string_view name) const {
  const MapState& state = MapState::of(*this);
  std::vector<std::string> names;
  for (std::size_t i = 0; i < state.layers.size(); ++i) {
    const std::vector<tiled::Object>& things = state.map->layers[i].things;
    for (std::size_t number = 0; number < things.size(); ++number) {
      if (things[number].name == name) return placed(*this, i, number);
      if (!things[number].name.empty()) names.push_back(things[number].name);
    }
  }
  if (const std::string* match = find_matching(name, names)) return object(*match);
  throw Error("{}: there is no object \"{}\"{}", state.file, name, suggestion(name, names));
}

Value TileMap::properties(std::string_view layer) const {
  const MapState& state = MapState::of(*this);
  return layer.empty() ? state.map->properties
                       : state.map->layers[state.layer_named(layer)].properties;
}

Color TileMap::background() const { return MapState::of(*this).map->background; }

}  // namespace tumble
