#pragma once

#include <optional>

#include <tumble/core/cell.hpp>
#include <tumble/data/value.hpp>
#include <tumble/nodes/node_fields.hpp>

namespace tumble {

/// A map's `at` is its lower left corner. Its `scale` is one number, the design pixels to each of
/// the map's pixels, and unlike any other node's it applies to bodies too.
struct TileMapDef {
  /// A Tiled map, as TMX or JSON.
  std::string file{};
  TUMBLE_NODE_POSITION;
  TUMBLE_NODE_TRANSFORM;
  /// Layers that are solid throughout, as if they had the property `solid`.
  std::vector<std::string> solid{};
  TUMBLE_NODE_PROPERTIES;
};

struct MapTile {
  /// Tiled's global id, or 0 for an empty cell.
  int id = 0;
  /// Its class.
  std::string type{};
  Value properties{};
  /// Tiled's four flags, added up: 8 across, 4 down, 2 diagonally, and 1 for a hexagon's turn.
  int flips = 0;
};

/// An object where the map puts it, in the world.
struct MapObject {
  int id = 0;
  std::string name{};
  std::string type{};
  /// A point's place, a polygon's or line's origin, and the centre of anything else.
  Vec2 at{};
  Vec2 size{};
  float rotation = 0;
  /// Round its edge or along it; none for a point.
  std::vector<Vec2> points{};
  /// With those of its template and tile.
  Value properties{};
  /// What shows it or holds its own body, if anything does.
  Node node{};
};

/// A Tiled map. Each of its layers is a descendant, tagged with the layer's name. Cells count from
/// the map's lower left, so Tiled's row 0 is `cells().y - 1`. An unknown name is an `Error`.
class TileMap : public Node {
 public:
  static const NodeType node_type;

  Cell cells() const;
  /// Between the world and cells, without any layer's offset.
  Cell cell_at(Vec2 point) const;
  Vec2 center_of(Cell cell) const;

  MapTile tile(std::string_view layer, Cell cell) const;
  /// Changes this node's copy of the map. Bodies follow before the next physics step.
  void set_tile(std::string_view layer, Cell cell, int id, int flips = 0) const;

  Node layer(std::string_view name) const;
  /// Of one layer, or of all, in drawing order.
  std::vector<MapObject> objects(std::string_view layer = {}) const;
  MapObject object(std::string_view name) const;
  /// Of a layer, or of the map.
  Value properties(std::string_view layer = {}) const;
  /// For `Scene::set_background`, as the map does not paint it. Transparent if it has none.
  Color background() const;
};

}  // namespace tumble
