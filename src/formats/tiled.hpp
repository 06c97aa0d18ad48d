#pragma once

#include <functional>
#include <map>
#include <set>

#include <tumble/core/blend.hpp>

#include "formats/fields.hpp"
#include "formats/image.hpp"
#include "formats/tile_cells.hpp"
#include "formats/tiled_properties.hpp"

// A map as Tiled has it: pixels from the top left, y down, and degrees clockwise.
namespace tumble::tiled {

struct Text {
  std::string words{};
  float size = 16;
  Color color{0, 0, 0};
  bool wraps = false;
  /// From 0, left or top, to 1.
  Vec2 align{};
};

struct Object {
  enum Shape { rect, ellipse, point, polygon, polyline, tile, text, capsule };

  int id = 0;
  std::string name{};
  /// Tiled has called this both the type and the class.
  std::string type{};
  Shape shape = rect;
  Vec2 at{};
  Vec2 size{};
  float rotation = 0;
  /// From `at`.
  std::vector<Vec2> points{};
  std::uint32_t cell = 0;
  Text writing{};
  float opacity = 1;
  bool visible = true;
  Value properties = Value::Object{};
};

/// What a tileset says of one tile, if anything.
struct Tile {
  struct Frame {
    /// Within the tileset.
    std::uint32_t tile;
    int milliseconds;
  };

  std::string type{};
  Value properties = Value::Object{};
  /// In a collection of images.
  ImageSource image{};
  std::optional<Region> region{};
  std::vector<Frame> frames{};
  /// For collisions, from the top left of its image.
  std::vector<Object> shapes{};
};

struct Tileset {
  std::uint32_t first = 1;
  /// Of the tileset's own file, or the map's.
  std::string file{};
  /// Has no name in a collection of images.
  ImageSource image{};
  int width = 0;
  int height = 0;
  int margin = 0;
  int spacing = 0;
  Vec2 offset{};
  /// The point of a tile object that is at its place, from the top left, as shares of its size.
  std::optional<Vec2> anchor{};
  bool fits_grid = false;
  bool keeps_shape = false;
  /// The grid on which its tiles' shapes were drawn, if that is isometric.
  std::optional<TileGrid> slanted{};
  std::map<std::uint32_t, Tile> tiles{};
};

struct Layer {
  enum Kind { tiles, objects, image, group };

  Kind kind = tiles;
  std::string name{};
  /// An earlier one of the map's layers.
  std::optional<std::size_t> parent{};
  bool visible = true;
  float opacity = 1;
  Color tint{};
  Blend blend = Blend::normal;
  Vec2 offset{};
  Vec2 parallax{1, 1};
  Value properties = Value::Object{};

  TileCells cells{};
  /// In drawing order.
  std::vector<Object> things{};
  ImageSource picture{};
  bool repeats_across = false;
  bool repeats_down = false;
};

struct Map {
  /// Null if the id is 0, or below every tileset's.
  const Tileset* tileset_of(std::uint32_t cell) const;
  /// Null if its tileset says nothing of it.
  const Tile* tile_of(std::uint32_t cell) const;
  /// Null if there is none.
  const ImageSource* image_of(std::uint32_t cell) const;
  /// The header's cells; for an infinite map, those of the chunks that have tiles.
  CellRange extent() const;
  /// With those of its groups.
  Vec2 offset_of(const Layer& layer) const;

  TileGrid grid{};
  bool infinite = false;
  Color background = transparent;
  Vec2 parallax_origin{};
  Value properties = Value::Object{};
  /// In rising order of `first`.
  std::vector<Tileset> tilesets{};
  /// In drawing order, each group before what it holds.
  std::vector<Layer> layers{};
  /// The ids in its layers and objects, and in their animations.
  std::set<std::uint32_t> used{};
};

/// How a map reaches the files that it refers to.
struct Neighbours {
  /// The name of the file that the file `owner` means by `reference`.
  std::function<std::string(const std::string& owner, const std::string& reference)> find;
  std::function<Bytes(const std::string& name)> read;
  /// The names of what is in a folder, which is empty or ends with a slash.
  std::function<std::vector<std::string>(const std::string& folder)> list;
};

bool is_map(const Value& tree);
bool is_tileset(const Value& tree);
Map read_map(const Fields& root, const Neighbours& neighbours);

// The parts of `read_map`.

Tileset read_tileset(const Fields& root, const Neighbours& neighbours, PropertyReader& properties);
/// Changes only what the fields give, so that an object can begin as a copy of its template.
void read_object(const Fields& fields, PropertyReader& properties, Object& object);
ImageSource read_image(const Fields& fields, const Neighbours& neighbours);
/// `budget` is how many more cells the map may have.
void read_cells(const Fields& layer, TileCells& cells, std::int64_t& budget);

inline constexpr std::int64_t most_cells = std::int64_t{1} << 26;

}  // namespace tumble::tiled
