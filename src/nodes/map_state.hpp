#pragma once

#include <unordered_map>

#include <tumble/nodes/tile_map.hpp>

#include "core/signal.hpp"
#include "formats/tiled.hpp"
#include "nodes/drawable.hpp"

namespace tumble {

/// How one of a map's tiles is drawn, in the map's pixels.
struct TileLook {
  /// The tile's picture, which has no texture if the tile has no image.
  Picture picture{};
  /// The size at which a tile layer draws the tile.
  Vec2 size{};
  /// How far a tile layer draws the tile from its cell's lower left corner.
  Vec2 offset{};
  /// The frames of an animated tile: each frame's tile id, and the millisecond at which it ends.
  std::vector<std::pair<std::uint32_t, std::int64_t>> frames{};
};

/// Where an object lies in its layer, in the map's pixels with y down.
struct ObjectGeometry {
  Vec2 center{};
  Vec2 size{};
  /// The object's outline, or the points of a polyline.
  std::vector<Vec2> points{};
  /// For a tile or text object, the transform from the square from -1 to 1 to the layer.
  Transform placing{};
};

/// The component behind a `TileMap` handle: the loaded map, its layers' nodes and any edited tiles.
struct MapState {
  static MapState& of(const Node& node) { return *Tree::find<MapState>(node); }

  const TileCells& cells(std::size_t layer) const {
    return edited[layer] ? *edited[layer] : map->layers[layer].cells;
  }
  std::size_t layer_named(std::string_view name) const;
  /// Returns how a cell's tile is drawn. The first call for a tile loads its image.
  const TileLook& look(std::uint32_t cell);
  /// Returns the picture that a tile shows at this time, which varies if the tile is animated.
  const Picture& picture(const TileLook& tile, double seconds);
  /// Returns the transform from a tile's image, taken as the square from -1 to 1, to the map's
  /// pixels relative to the corner of the tile's cell.
  Transform placing(std::uint32_t cell, const TileLook& tile) const;
  ObjectGeometry footprint(const tiled::Object& object);

  AssetCache& assets;
  std::string file;
  std::shared_ptr<const tiled::Map> map;
  /// The transform from the map's pixels to the space of a layer's node.
  Transform to_layer;
  /// `layers`, `objects` and `edited` each have an entry for each of the map's layers.
  std::vector<Node> layers{};
  std::vector<std::vector<Node>> objects{};
  std::vector<std::optional<TileCells>> edited{};
  /// The farthest that any tile loaded by `look` reaches outside its cell. Culling allows for it.
  float overhang = 0;
  /// Fires when a tile changes, with the layer, the cell in Tiled's coordinates and the old tile.
  Signal<std::size_t, Cell, std::uint32_t> changed{};
  std::unordered_map<std::uint32_t, TileLook> looks{};
};

/// Returns the outline of a rectangle, ellipse or capsule object, or the points of a polygon or
/// polyline, projected onto the grid and rotated.
std::vector<Vec2> outline_of(const tiled::Object& object, const TileGrid& grid);

/// Makes a tile map's nodes, but not its physics bodies. If `map` is given, it is shown in place of
/// the map in `def.file`.
TileMap make_tile_map(Tree& tree, const TileMapDef& def,
                      std::shared_ptr<const tiled::Map> map = {});
std::shared_ptr<Drawable> tile_layer_drawable(std::shared_ptr<MapState> state, std::size_t layer);
std::shared_ptr<Drawable> image_layer_drawable(std::shared_ptr<MapState> state, std::size_t layer);

}  // namespace tumble
