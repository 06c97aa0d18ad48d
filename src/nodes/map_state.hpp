#pragma once

#include <unordered_map>

#include <tumble/nodes/tile_map.hpp>

#include "core/signal.hpp"
#include "formats/tiled.hpp"
#include "nodes/drawable.hpp"

namespace tumble {

/// How one of a map's tiles is drawn, in the map's pixels.
struct TileLook {
  /// Has no texture if the tile has no image.
  Picture picture{};
  /// In a layer, and how far from its cell's lower left corner.
  Vec2 size{};
  Vec2 offset{};
  /// Of an animation: each frame's id, and the millisecond at which it ends.
  std::vector<std::pair<std::uint32_t, std::int64_t>> frames{};
};

/// Where an object lies in its layer, in the map's pixels with y down.
struct Footprint {
  Vec2 center{};
  Vec2 size{};
  /// Round it or along it.
  std::vector<Vec2> points{};
  /// For a tile: from its image, as the square from -1 to 1.
  Transform placing{};
};

/// What stands behind a `TileMap`.
struct MapState {
  static MapState& of(const Node& node) { return *Tree::find<MapState>(node); }

  const TileCells& cells(std::size_t layer) const {
    return edited[layer] ? *edited[layer] : map->layers[layer].cells;
  }
  std::size_t layer_named(std::string_view name) const;
  /// Loads its image the first time.
  const TileLook& look(std::uint32_t cell);
  /// The same, for the frame of its animation that shows at this time.
  const Picture& picture(const TileLook& tile, double seconds);
  /// From a tile's image, as the square from -1 to 1, to its layer.
  Transform placing(std::uint32_t cell, const TileLook& tile) const;
  Footprint footprint(const tiled::Object& object);

  AssetCache& assets;
  std::string file;
  std::shared_ptr<const tiled::Map> map;
  /// From the map's pixels to the space of a layer's node.
  Transform to_layer;
  /// These three have an entry for each of the map's layers.
  std::vector<Node> layers{};
  std::vector<std::vector<Node>> objects{};
  std::vector<std::optional<TileCells>> edited{};
  /// How far any tile that has been looked at reaches outside its cell.
  float overhang = 0;
  /// With a layer, a cell in Tiled's terms, and what was there.
  Signal<std::size_t, Cell, std::uint32_t> changed{};
  std::unordered_map<std::uint32_t, TileLook> looks{};
};

/// The edge of a rectangle or ellipse, or a polygon's or line's points, once projected and turned.
std::vector<Vec2> outline_of(const tiled::Object& object, const TileGrid& grid);

/// Without bodies. If `map` is given, it is shown in place of the file's.
TileMap make_tile_map(Tree& tree, const TileMapDef& def,
                      std::shared_ptr<const tiled::Map> map = {});
std::shared_ptr<Drawable> tile_layer_drawable(std::shared_ptr<MapState> state, std::size_t layer);
std::shared_ptr<Drawable> image_layer_drawable(std::shared_ptr<MapState> state, std::size_t layer);

}  // namespace tumble
